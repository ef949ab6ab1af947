<!-- @component Two axes. Its children are SVG marks, drawn with the scales that they are given. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Axis from "./Axis.svelte";
  import { pointerIn } from "./pointer";
  import { type AxisSpec, type Scale, scaleFor } from "./scales";

  interface Props {
    width: number;
    height: number;
    x: AxisSpec;
    y: AxisSpec;
    margin?: { top?: number; right?: number; bottom?: number; left?: number };
    children: Snippet<[{ x: Scale; y: Scale }]>;
    /** HTML over the chart, such as a Tooltip. */
    overlay?: Snippet<[{ x: Scale; y: Scale }]>;
    /** Where the pointer is, in the data's units; nothing when it leaves. A tap, or a drag from here, is `pressed`. */
    onpoint?: (at: { x: number; y: number; pressed: boolean } | undefined) => void;
  }

  const { width, height, x, y, margin = {}, children, overlay, onpoint }: Props = $props();
  const { top = 30, right = 20, bottom = 42, left = 48 } = $derived(margin);
  const scales = $derived({ x: scaleFor(x, [left, width - right]), y: scaleFor(y, [height - bottom, top]) });

  /** A finger that has gone this many pixels sideways is dragging. Until then, it may be about to scroll the page. */
  const SLOP = 8;
  type Pointing = PointerEvent & { currentTarget: SVGSVGElement };
  let press: { x: number; y: number; isDrag: boolean } | undefined;

  function tell(event: Pointing, pressed: boolean) {
    const [across, down] = pointerIn(event);
    onpoint?.({ x: scales.x.copy().clamp(true).invert(across), y: scales.y.copy().clamp(true).invert(down), pressed });
  }

  function onpointerdown(event: Pointing) {
    if (event.button !== 0 || !onpoint) return;
    // The drag stays this chart's, even over the one beside it.
    event.currentTarget.setPointerCapture(event.pointerId);
    press = { x: event.clientX, y: event.clientY, isDrag: event.pointerType === "mouse" };
    if (press.isDrag) tell(event, true);
  }

  function onpointermove(event: Pointing) {
    if (press) press.isDrag ||= Math.abs(event.clientX - press.x) > Math.max(SLOP, Math.abs(event.clientY - press.y));
    if (press?.isDrag !== false) tell(event, Boolean(press));
  }

  function onpointerup(event: Pointing) {
    const isTap = press?.isDrag === false && Math.abs(event.clientY - press.y) <= SLOP;
    if (isTap) tell(event, true);
  }

  // A finger leaves as soon as it lifts, and what it touched should stay named.
  function leave(event: PointerEvent) {
    if (event.pointerType === "mouse") onpoint?.(undefined);
  }
</script>

<div style:width="{width}px">
  <svg
    {width}
    {height}
    role="presentation"
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    onlostpointercapture={() => (press = undefined)}
    onpointerleave={leave}
  >
    <Axis side="left" spec={y} scale={scales.y} across={scales.x.range()} />
    <Axis side="bottom" spec={x} scale={scales.x} across={scales.y.range()} />
    {@render children(scales)}
  </svg>
  {@render overlay?.(scales)}
</div>

<style>
  div {
    position: relative;
  }

  svg {
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
</style>
