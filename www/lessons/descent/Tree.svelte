<!-- @component The descent so far. The view follows the step, and can be dragged and zoomed in between. -->
<script lang="ts">
  import { extent, greatest } from "d3-array";
  import { select } from "d3-selection";
  import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
  import Icon from "../../controls/Icon.svelte";
  import { type Pan, ZOOMS } from "./camera";
  import NodeBox from "./NodeBox.svelte";
  import { type Box, BOX_HEIGHT, layOut, LEVEL_HEIGHT, type Scene } from "./picture";
  import Streams from "./Streams.svelte";

  interface Props {
    scene: Scene;
    width: number;
    height: number;
    /** The size of a zoom of 1. */
    scale: number;
    settings: { zoom: number; pan: Pan | null };
    onselect: (node: number) => void;
  }

  const { scene, width, height, scale, settings, onselect }: Props = $props();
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

  const focus = $derived.by(() => {
    const { trace, fate, step } = scene;
    const finale = step > trace.steps.length ? [fate?.lostAt, fate?.route.at(-1)?.node, trace.tags[0]?.node] : [];
    const [named] = [selected, ...finale].flatMap((node) => boxes.filter((box) => box.node === node));
    return named ?? greatest(boxes, (box) => 2 * box.level + (box.pathScore ?? 0));
  });

  /** The view that shows a box, with as much as fits of the way down to it. */
  function viewOf(box: Box | undefined): ZoomTransform {
    const k = scale * settings.zoom;
    if (!box) return zoomIdentity.scale(k);
    const slack = Math.max(0, (width - gutter) / 2 - (box.width / 2) * k);
    const shift = Math.max(-slack, Math.min(slack, box.x * k)) - box.x * k;
    const top = Math.min(EDGE, height - (box.y + BOX_HEIGHT + 30) * k);
    return zoomIdentity.translate((width + gutter) / 2 + shift, top).scale(k);
  }

  const settled = $derived.by(() => {
    const { pan } = settings;
    return pan && pan.node === focus?.node ? viewOf(focus).translate(pan.x, pan.y) : viewOf(focus);
  });
  /** The view during a drag or a pinch, which the settings take over at its end. */
  let held = $state.raw<ZoomTransform>();
  const view = $derived(held ?? settled);
  let svg = $state<SVGSVGElement>();

  function look({ x, y, k }: ZoomTransform) {
    zoomTo(k / scale);
    const home = viewOf(focus);
    const pan = { node: focus?.node ?? 0, x: (x - home.x) / home.k, y: (y - home.y) / home.k };
    settings.pan = Math.hypot(pan.x, pan.y) < 1 ? null : pan;
  }

  function zoomTo(wanted: number) {
    settings.zoom = Number(Math.max(ZOOMS[0], Math.min(ZOOMS[1], wanted)).toFixed(2));
  }

  const camera = zoom<SVGSVGElement, unknown>()
    .clickDistance(4)
    // The plain wheel scrolls the page.
    .filter((event: WheelEvent) => (event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent) held = transform;
    })
    .on("end", ({ sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (!sourceEvent || !held) return;
      look(held);
      held = undefined;
    });

  function showAll() {
    const [left = 0, right = 1] = extent(boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]));
    const down = levels.length * LEVEL_HEIGHT + BOX_HEIGHT + 2 * EDGE + 12;
    const k = Math.min(scale, (width - gutter - EDGE) / (right - left), height / down);
    look(zoomIdentity.translate((width + gutter - (left + right) * k) / 2, EDGE).scale(k));
  }

  $effect(() => {
    camera.scaleExtent([scale * ZOOMS[0], scale * ZOOMS[1]]);
    if (svg) select(svg).call(camera).on("dblclick.zoom", null);
  });
  $effect(() => {
    if (svg && !held) select(svg).call(camera.transform, settled);
  });
</script>

<div class="tree">
  <svg bind:this={svg} {width} {height} role="group" aria-label="The taxonomy, as far as the text has fallen">
    <g
      class={{ gliding: !held, crowded: isCrowded }}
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
          onreveal={() => look(viewOf(box))}
        />
      {/each}
    </g>
  </svg>
  <div class="zoom unsaved">
    <button aria-label="Zoom in" title="Zoom in" onclick={() => zoomTo(settings.zoom * 1.3)}>
      <Icon name="plus" />
    </button>
    <button aria-label="Zoom out" title="Zoom out" onclick={() => zoomTo(settings.zoom / 1.3)}>
      <Icon name="minus" />
    </button>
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
