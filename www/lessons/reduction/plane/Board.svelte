<!-- @component The plane, on which points can be added, dragged and erased. Its children draw on it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Place } from "tagfall/train";
  import { pointerIn } from "../../../chart/pointer";
  import type { PointEditor } from "./editor.svelte";
  import { SIDE } from "./points";

  interface Props {
    size: number;
    name: string;
    editor: PointEditor;
    children: Snippet<[(place: Place) => Place]>;
  }

  const { size, name, editor, children }: Props = $props();
  const REACH_PIXELS = { mouse: 9, touch: 16 };
  const NUDGES: Record<string, Place> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  const NUDGE = 0.2;

  const unit = $derived(size / SIDE);
  const toPixels = ([x, y]: Place): Place => [x * unit, size - y * unit];
  const grid = $derived(Array.from({ length: SIDE - 1 }, (_, line) => String((line + 1) * unit)));

  type Pointing = MouseEvent & { currentTarget: SVGSVGElement; pointerType?: string };
  /** The point under the pointer when it went down, or -1. */
  let grabbed = -1;
  let isOverPoint = $state(false);

  function placeOf(event: Pointing): Place {
    const [x, y] = pointerIn(event);
    return [x / unit, SIDE - y / unit];
  }

  const pointUnder = (event: Pointing) =>
    editor.find(placeOf(event), REACH_PIXELS[event.pointerType === "touch" ? "touch" : "mouse"] / unit);

  function onpointerdown(event: PointerEvent & Pointing) {
    grabbed = event.button === 0 ? pointUnder(event) : -1;
    if (grabbed < 0) return;
    if (editor.tool === "erase") editor.remove(grabbed);
    else event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent & Pointing) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) editor.move(grabbed, placeOf(event));
    else isOverPoint = pointUnder(event) >= 0;
  }

  // A click, and not a press, so that a finger that scrolls the page adds nothing.
  function onclick(event: Pointing) {
    if (grabbed < 0 && editor.tool !== "erase") editor.add(placeOf(event));
  }

  function onkeydown(event: KeyboardEvent) {
    const [nudge, at] = [event.shiftKey && NUDGES[event.key], editor.points[editor.current]?.at];
    if (nudge && at) editor.move(editor.current, [at[0] + NUDGE * nudge[0], at[1] + NUDGE * nudge[1]]);
    else if (event.key === "Enter") editor.add([SIDE / 2, SIDE / 2]);
    else if (event.key === "Delete") editor.remove(editor.current);
    else return;
    event.preventDefault();
  }

  /** A finger on a point drags it, and does not scroll. Svelte's own touch listeners are passive, and cannot say so. */
  function holdPage(element: Element) {
    element.addEventListener("touchstart", (event) => {
      if (grabbed >= 0) event.preventDefault();
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes keys) -->
<svg
  width={size}
  height={size}
  class={{ isOverPoint }}
  role="application"
  aria-label="{name}. Enter adds a point, Shift with an arrow moves the latest, and Delete erases it."
  tabindex="0"
  {onpointerdown}
  {onpointermove}
  {onclick}
  {onkeydown}
  {@attach holdPage}
>
  <rect width={size} height={size} rx="10" fill="var(--paper)" />
  <path d={grid.map((at) => `M${at} 0V${String(size)}M0 ${at}H${String(size)}`).join("")} class="grid" />
  {@render children(toPixels)}
  <rect x="0.5" y="0.5" width={size - 1} height={size - 1} rx="10" fill="none" stroke="var(--line)" />
</svg>

<style>
  svg {
    border-radius: 10px;
    cursor: crosshair;
    user-select: none;
  }

  .isOverPoint {
    cursor: grab;
  }

  .grid {
    stroke: var(--line);
    stroke-opacity: 0.55;
  }
</style>
