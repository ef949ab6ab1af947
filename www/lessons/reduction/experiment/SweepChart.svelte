<!-- @component The four training sets over one kernel's parameter. -->
<script lang="ts">
  import type { KernelTrial } from "tagfall/train";
  import Chart from "../../../chart/Chart.svelte";
  import Tooltip from "../../../chart/Tooltip.svelte";
  import { percent } from "../../../frame/format";
  import type { Measure } from "./findings";
  import { nameOf, parameterOf, SETS, type Sweep, trialsOf } from "./variants";

  interface Props {
    sweep: Sweep;
    trials: KernelTrial[];
    measure: Measure;
    /** Both charts share it. */
    domain: [number, number];
    width: number;
    height: number;
  }

  const { sweep, trials, measure, domain, width, height }: Props = $props();
  const MARKS = {
    dot: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    ring: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    square: "m-3.5-3.5h7v7h-7z",
    diamond: "m0-5l5 5l-5 5l-5-5z",
  };

  const ticks = $derived(sweep.variants.map(parameterOf));
  const [least, most] = $derived([Math.min(...ticks), Math.max(...ticks)]);
  const series = $derived(SETS.map((set) => ({ ...set, trials: trialsOf(trials, sweep.variants, set.method) })));

  let pointed = $state<number>();
  const nearest = $derived.by(() => {
    if (pointed === undefined) return -1;
    const gaps = ticks.map((tick) => Math.abs(tick - (pointed ?? 0)));
    return gaps.indexOf(Math.min(...gaps));
  });
</script>

<Chart
  {width}
  {height}
  x={{
    label: `${sweep.name}: ${sweep.axis}`,
    domain: [least - 0.05 * (most - least), most + 0.05 * (most - least)],
    ticks,
  }}
  y={{
    label: measure === "accuracy" ? "Best label right" : "Micro-F1",
    domain,
    format: (share) => percent(share, domain[1] - domain[0] < 0.04 ? 1 : 0),
  }}
  margin={{ right: 6 }}
  onpoint={(at) => (pointed = at?.x)}
>
  {#snippet children({ x, y })}
    {#each series as { label, colour, mark, trials } (label)}
      {const places = $derived(trials.map((trial) => `${String(x(parameterOf(trial)))} ${String(y(trial[measure]))}`))}
      <g stroke={colour} stroke-width="2">
        <polyline points={places.join(" ")} fill="none" stroke-dasharray={mark === "ring" ? "5 4" : "none"} />
        {#each places as place, index (index)}
          <path
            data-trial={label}
            d="M{place}{MARKS[mark]}"
            fill={mark === "ring" ? "var(--card)" : colour}
            stroke-width="1.5"
          />
        {/each}
      </g>
    {/each}
  {/snippet}
  {#snippet overlay({ x, y })}
    {const first = $derived(series[0]?.trials[nearest])}
    {#if first}
      <Tooltip x={x(parameterOf(first))} y={y(first[measure])} within={width}>
        <b>{nameOf(first)}</b>
        {#each series as { label, trials } (label)}
          {const trial = $derived(trials[nearest])}
          {#if trial}<br />{label}: {percent(trial[measure], 1)}{/if}
        {/each}
      </Tooltip>
    {/if}
  {/snippet}
</Chart>
