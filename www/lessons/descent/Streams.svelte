<!-- @component What joins the boxes: a stream as wide as its path score, and a spray for the children left out. -->
<script lang="ts">
  import { type Box, BOX_HEIGHT } from "./picture";

  const { boxes }: { boxes: Box[] } = $props();
  const MOST_DROPS = 24;

  function stream({ x, y }: Box, parent: Box): string {
    const top = parent.y + BOX_HEIGHT;
    const middle = (top + y) / 2 + 4;
    return `M${parent.x} ${top - 2}C${parent.x} ${middle + 6} ${x} ${middle - 6} ${x} ${y + 2}`;
  }

  /** A stub for each child that is left out. The better it scored, the further it gets. */
  function spray({ hidden, width }: Box): string {
    const drops = hidden.slice(0, MOST_DROPS);
    const pitch = Math.min(4, (width / 2 - 14) / drops.length);
    return drops.map(({ pathScore }, index) => `M${10 + index * pitch} 3v${2 + 14 * pathScore}`).join("");
  }

  function tally({ hidden }: Box): string {
    return hidden.every(({ kept }) => !kept) ? `${hidden.length} cut` : `${hidden.length} more`;
  }
</script>

<g aria-hidden="true" fill="none">
  {#each boxes as box (box.node)}
    {#if box.parent}
      {const isDry = $derived(box.kind === "cut" || box.kind === "unvisited")}
      <path
        class={isDry ? "dry" : "stream"}
        d={stream(box, box.parent)}
        pathLength={isDry ? undefined : 1}
        stroke-width={isDry ? 1.5 : 1.5 + 12 * (box.pathScore ?? 0)}
        opacity={box.isOnRoute ? 0.9 : 0.4}
      />
    {/if}
  {/each}
  {#each boxes.filter(({ hidden }) => hidden.length > 0) as box (box.node)}
    <g transform="translate({box.x} {box.y + BOX_HEIGHT})" data-parent={box.node} data-hidden={box.hidden.length}>
      <path d={spray(box)} stroke="var(--edge)" stroke-width="1.4" stroke-linecap="round" />
      <text
        class="halo"
        x={box.parent ? 3 - box.width / 2 : box.width / 2}
        y={box.parent ? 13 : 8}
        font-size="11"
        fill="var(--muted)"
      >
        {tally(box)}
      </text>
    </g>
  {/each}
</g>

<style>
  .stream {
    stroke: var(--series-1);
    stroke-dasharray: 1 0;
    transition:
      d 0.35s,
      stroke-width 0.35s;
    animation: pour 0.35s;
  }

  .dry {
    stroke: var(--against);
    stroke-dasharray: 3 4;
  }

  @keyframes pour {
    from {
      stroke-dasharray: 0 1;
    }
  }
</style>
