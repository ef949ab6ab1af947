<!-- @component Two axes. Its children are SVG marks, drawn with the scales that they are given. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Axis from "./Axis.svelte";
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
    /** Where the pointer is, in the data's units; nothing when it leaves. */
    onpoint?: (at: { x: number; y: number; pressed: boolean } | undefined) => void;
  }

  const { width, height, x, y, margin = {}, children, overlay, onpoint }: Props = $props();
  const { top = 30, right = 20, bottom = 42, left = 48 } = $derived(margin);
  const scales = $derived({ x: scaleFor(x, [left, width - right]), y: scaleFor(y, [height - bottom, top]) });

  function point(event: PointerEvent & { currentTarget: Element }) {
    const corner = event.currentTarget.getBoundingClientRect();
    onpoint?.({
      x: scales.x.invert(event.clientX - corner.x),
      y: scales.y.invert(event.clientY - corner.y),
      pressed: event.buttons === 1,
    });
  }

  // A finger leaves as soon as it lifts, and what it touched should stay named.
  function leave(event: PointerEvent) {
    if (event.pointerType === "mouse") onpoint?.(undefined);
  }
</script>

<div style:width="{width}px">
  <svg {width} {height} role="presentation" onpointerdown={point} onpointermove={point} onpointerleave={leave}>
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
