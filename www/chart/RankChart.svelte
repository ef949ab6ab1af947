<!-- @component Rank-size curves on log-log axes. Pointing at one names the label. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Chart from "./Chart.svelte";
  import LabelTip from "./LabelTip.svelte";
  import { countAxis, endOf, nearest, powerLine, type RankSeries, type Scales, sizeAt, trace } from "./ranks";

  interface Props {
    width: number;
    height: number;
    series: RankSeries[];
    /** The largest rank and size that the axes must reach, to hold them still while the series change. */
    extent?: { rank: number; size: number };
    /** More marks, beneath the curves. */
    marks?: Snippet<[Scales]>;
    /** More marks, above the curves. */
    notes?: Snippet<[Scales]>;
    /** The pointer is pressed at this rank. */
    onpress?: (rank: number) => void;
  }

  const { width, height, series, extent, marks, notes, onpress }: Props = $props();

  const lastRank = $derived(extent?.rank ?? Math.max(...series.map(endOf)));
  const largest = $derived(
    extent?.size ?? Math.max(...series.flatMap(({ points, fit }) => [sizeAt(points, 1), fit?.alpha ?? 1])),
  );
  let pointer = $state.raw<{ x: number; y: number; pressed: boolean }>();

  function onpoint(at: typeof pointer) {
    pointer = at?.pressed && onpress ? undefined : at;
    if (at?.pressed) onpress?.(at.x);
  }
</script>

{#snippet curve(one: RankSeries, scales: Scales)}
  {const { points, name, colour = "var(--series-1)", fit, faint } = $derived(one)}
  {const end = $derived(endOf(one))}
  {const head = $derived(Math.min(end, fit?.head ?? end))}
  <g fill="none" stroke={colour} stroke-linecap="round" stroke-linejoin="round" data-curve={name ?? ""}>
    {#if faint}
      <path d={trace(points, scales, [1, end], "line")} stroke-width="1.5" />
    {:else}
      <path d={trace(points, scales, [head + 1, end], "dots")} stroke="var(--edge)" stroke-width="4" />
      <path d={trace(points, scales, [1, head], "dots")} stroke-width="6" data-head />
    {/if}
    {#if fit?.alpha !== undefined && fit.beta !== undefined}
      <path
        d={powerLine(scales, fit.alpha, fit.beta, head)}
        stroke={one.colour ?? "var(--ink)"}
        stroke-width="1.75"
        data-fit
      />
    {/if}
  </g>
{/snippet}

<Chart
  {width}
  {height}
  x={countAxis("Rank of the label", 0.85, lastRank * 1.25)}
  y={countAxis("Documents", 0.75, largest * 1.4)}
  margin={{ left: largest < 7e4 ? 50 : 66, right: 22 }}
  {onpoint}
>
  {#snippet children(scales)}
    {@render marks?.(scales)}
    {#each series as one, index (index)}{@render curve(one, scales)}{/each}
    {@render notes?.(scales)}
    {const found = $derived(pointer && nearest(series, scales, pointer))}
    {#if found}
      {const [cx, cy] = $derived([scales.x(found.rank), scales.y(sizeAt(found.series.points, found.rank))])}
      <circle {cx} {cy} r="6" fill="none" stroke="var(--ink)" stroke-width="2" />
    {/if}
  {/snippet}
  {#snippet overlay(scales)}
    {const found = $derived(pointer && nearest(series, scales, pointer))}
    {const label = $derived(found?.series.points[found.rank - 1])}
    {#if found && label}
      {const [x, y] = $derived([scales.x(found.rank), scales.y(label.documents)])}
      <LabelTip {label} rank={found.rank} curve={found.series.name} {x} {y} within={width} />
    {/if}
  {/snippet}
</Chart>
