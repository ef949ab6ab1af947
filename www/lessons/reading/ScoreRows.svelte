<!-- @component Documents along the score's axis, a row each, with a threshold to drag across them. -->
<script lang="ts">
  import Chart from "../../chart/Chart.svelte";
  import { shorten, signed } from "../../frame/format";
  import { SCORE_REACH } from "./state.svelte";

  interface Props {
    rows: { text: string; positive: boolean; score: number; tagged: boolean }[];
    width: number;
    threshold: number;
  }

  let { rows, width, threshold = $bindable() }: Props = $props();
  const LETTER_WIDTH = 6.3;
  const clamp = (score: number) => Math.max(-SCORE_REACH, Math.min(SCORE_REACH, score));

  function drag(at?: { x: number; pressed: boolean }) {
    if (at?.pressed) threshold = Number(clamp(at.x).toFixed(2));
  }
</script>

<div>
  <Chart
    {width}
    height={rows.length * 27 + 72}
    margin={{ left: 8, right: 8 }}
    x={{ label: "Score", domain: [-SCORE_REACH, SCORE_REACH], ticks: [-1, 0, 1], format: (at) => signed(at, 0) }}
    y={{ label: "", domain: [rows.length - 0.5, -0.5], ticks: [] }}
    onpoint={drag}
  >
    {#snippet children({ x, y })}
      {const [top, bottom, edge] = $derived([y(-0.5), y(rows.length - 0.5), x(threshold)])}
      <rect x={edge} y={top} width={x(SCORE_REACH) - edge} height={bottom - top} fill="var(--accent)" opacity="0.1" />
      <line x1={edge} x2={edge} y1={top - 8} y2={bottom} stroke="var(--ink)" stroke-width="2" />
      <g transform="translate({Math.max(50, Math.min(width - 50, edge))} 13)">
        <rect x="-50" y="-12" width="100" height="24" rx="12" fill="var(--ink)" />
        <text y="4" text-anchor="middle" fill="var(--card)" font-weight="600">‹ threshold ›</text>
      </g>

      {#each rows as { text, positive, score, tagged }, at (at)}
        {const centre = $derived(x(clamp(score)))}
        {const side = $derived(score > 0 ? -1 : 1)}
        {const room = $derived((side < 0 ? centre : width - centre) - 16)}
        <g transform="translate({centre} {y(at)})" data-outcome={tagged === positive ? "right" : "wrong"}>
          <title>{text}</title>
          {#if positive}<circle r="6" fill="var(--series-1)" />
          {:else}<path d="M0-7.5 7.5 0 0 7.5-7.5 0z" fill="var(--series-2)" />{/if}
          <text x={14 * side} y="4" text-anchor={side < 0 ? "end" : "start"}>{shorten(text, room / LETTER_WIDTH)}</text>
          {#if tagged !== positive}
            <circle r="10.5" fill="none" stroke="var(--ink)" stroke-width="1.5" />
            <text x={-16 * side} y="4" text-anchor={side < 0 ? "start" : "end"} font-weight="700" fill="var(--against)">
              {tagged ? "false alarm" : "missed"}
            </text>
          {/if}
        </g>
      {/each}
    {/snippet}
  </Chart>
</div>

<style>
  div {
    cursor: ew-resize;
  }
</style>
