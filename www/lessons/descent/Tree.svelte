<!-- @component The descent so far. The view follows the step, and can be dragged and zoomed in between. -->
<script lang="ts">
  import { extent, greatest } from "d3-array";
  import { select } from "d3-selection";
  import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
  import { untrack } from "svelte";
  import Icon from "../../controls/Icon.svelte";
  import NodeBox from "./NodeBox.svelte";
  import { type Box, BOX_HEIGHT, layOut, LEVEL_HEIGHT, type Scene } from "./picture";
  import Streams from "./Streams.svelte";

  interface Props {
    scene: Scene;
    width: number;
    height: number;
    /** The zoom to start with. */
    scale: number;
    onselect: (node: number) => void;
  }

  const { scene, width, height, scale, onselect }: Props = $props();
  const EDGE = 8;
  /** Animating more boxes than this would hold up the page. */
  const MOST_ANIMATED = 50;

  const gutter = $derived(width > 420 ? 18 : 0);
  const boxes = $derived(layOut(scene, (width - gutter) / scale));
  const levels = $derived([...new Set(boxes.map(({ level }) => level))].slice(1));
  const selected = $derived(scene.trace.arithmetic?.node);

  const isCrowded = $derived(
    [...scene.scored.values()].filter(({ kept, leaf }) => kept && !leaf).length > MOST_ANIMATED,
  );

  let svg = $state<SVGSVGElement>();
  let view = $state.raw(zoomIdentity);
  let isGliding = $state(false);

  const camera = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.15, 3])
    .clickDistance(4)
    // The plain wheel scrolls the page.
    .filter((event: WheelEvent) => (event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      isGliding = !sourceEvent && untrack(() => view) !== zoomIdentity;
      view = transform;
    });

  function look(at: ZoomTransform) {
    if (svg) select(svg).call(camera.transform, at);
  }

  function zoomBy(factor: number) {
    if (svg) select(svg).call(camera.scaleBy, factor);
  }

  /** Shows a box, with as much as fits of the way down to it. */
  function reveal(box: Box) {
    const k = untrack(() => (view === zoomIdentity ? scale : view.k));
    const slack = Math.max(0, (width - gutter) / 2 - (box.width / 2) * k);
    const shift = Math.max(-slack, Math.min(slack, box.x * k)) - box.x * k;
    const top = Math.min(EDGE, height - (box.y + BOX_HEIGHT + 30) * k);
    look(zoomIdentity.translate((width + gutter) / 2 + shift, top).scale(k));
  }

  function showAll() {
    const [left = 0, right = 1] = extent(boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]));
    const down = levels.length * LEVEL_HEIGHT + BOX_HEIGHT + 2 * EDGE + 12;
    const k = Math.min(scale, (width - gutter - EDGE) / (right - left), height / down);
    look(zoomIdentity.translate((width + gutter - (left + right) * k) / 2, EDGE).scale(k));
  }

  const focus = $derived.by(() => {
    const { trace, fate, step } = scene;
    const finale = step > trace.steps.length ? [fate?.lostAt, fate?.route.at(-1)?.node, trace.tags[0]?.node] : [];
    const [named] = [selected, ...finale].flatMap((node) => boxes.filter((box) => box.node === node));
    return named ?? greatest(boxes, (box) => 2 * box.level + (box.pathScore ?? 0));
  });

  $effect(() => {
    if (svg) select(svg).call(camera).on("dblclick.zoom", null);
  });
  $effect(() => {
    if (focus) reveal(focus);
  });
</script>

<div class="tree">
  <svg bind:this={svg} {width} {height} role="group" aria-label="The taxonomy, as far as the text has fallen">
    <g
      class={{ gliding: isGliding, crowded: isCrowded }}
      style:transform="translate({view.x}px, {view.y}px) scale({view.k})"
    >
      {#each gutter ? levels : [] as level (level)}
        <text x={(2 - view.x) / view.k} y={level * LEVEL_HEIGHT + 24} fill="var(--muted)" aria-hidden="true">
          {level}
        </text>
      {/each}
      <Streams {boxes} />
      {#each boxes as box (box.node)}
        <NodeBox
          {box}
          selected={box.node === selected}
          onselect={() => onselect(box.node)}
          onreveal={() => reveal(box)}
        />
      {/each}
    </g>
  </svg>
  <div class="zoom unsaved">
    <button aria-label="Zoom in" title="Zoom in" onclick={() => zoomBy(1.3)}><Icon name="plus" /></button>
    <button aria-label="Zoom out" title="Zoom out" onclick={() => zoomBy(1 / 1.3)}><Icon name="minus" /></button>
    <button aria-label="Show the whole descent" title="Show the whole descent" onclick={showAll}>
      <Icon name="fit" />
    </button>
  </div>
</div>

<style>
  .tree {
    position: relative;
    overflow: hidden;
  }

  svg {
    cursor: grab;
    mask-image: linear-gradient(transparent, black 8px, black calc(100% - 16px), transparent);
    user-select: none;
  }

  .gliding {
    transition: transform 0.45s;
  }

  svg .crowded :global(*) {
    transition: none;
    animation: none;
  }

  .zoom {
    position: absolute;
    top: 4px;
    right: 4px;
    display: flex;
    gap: 0.15rem;
  }

  button {
    min-height: 1.6rem;
    padding: 0 0.2rem;
    color: var(--muted);
  }
</style>
