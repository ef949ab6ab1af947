<!-- @component Documents along the score's axis, a row each, with a threshold to drag across them. -->
<script lang="ts">
  import Chart from "../../chart/Chart.svelte";
  import { fit } from "../../chart/wrap";
  import { signed } from "../../frame/format";
  import { SCORE_REACH } from "./state.svelte";

  interface Props {
    rows: { text: string; positive: boolean; score: number; tagged: boolean }[];
    width: number;
    /** The most that it should take. */
    height: number;
    threshold: number;
  }

  let { rows, width, height, threshold = $bindable() }: Props = $props();
  const textWidth = $derived(Math.min(220, width * 0.42));
  const clamp = (score: number) => Math.max(-SCORE_REACH, Math.min(SCORE_REACH, score));

  function drag(at?: { x: number; pressed: boolean }) {
    if (at?.pressed) threshold = Number(clamp(at.x).toFixed(2));
  }
</script>

<div>
  <Chart
    {width}
    height={Math.max(rows.length * 18 + 72, Math.min(rows.length * 30 + 72, height))}
    margin={{ left: textWidth + 10, right: 8 }}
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
        <g transform="translate(0 {y(at)})" data-outcome={tagged === positive ? "right" : "wrong"}>
          <title>{text}</title>
          <text x={textWidth} y="4" text-anchor="end">{fit(text, textWidth)}</text>
          <line x1={textWidth + 6} x2={centre} stroke="var(--edge)" stroke-dasharray="1 4" />
          <g transform="translate({centre})">
            {#if positive}<circle r="6" fill="var(--series-1)" />
            {:else}<path d="M0-7.5 7.5 0 0 7.5-7.5 0z" fill="var(--series-2)" />{/if}
            {#if tagged !== positive}
              {const side = $derived((tagged ? centre + 84 < width : centre - 60 < textWidth) ? 1 : -1)}
              <circle r="10.5" fill="none" stroke="var(--ink)" stroke-width="1.5" />
              <text class="fault" x={15 * side} y="4" text-anchor={side > 0 ? "start" : "end"}>
                {tagged ? "false alarm" : "missed"}
              </text>
            {/if}
          </g>
        </g>
      {/each}
    {/snippet}
  </Chart>
</div>

<style>
  div {
    cursor: ew-resize;
  }

  .fault {
    fill: var(--against);
    font-weight: 700;
  }
</style>
