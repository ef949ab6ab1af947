<!-- @component A lane for each learner and shape: its forecast with the range, its real time, and its accuracy. -->
<script lang="ts">
  import Chart from "../../chart/Chart.svelte";
  import type { AxisSpec } from "../../chart/scales";
  import { duration, percent } from "../../frame/format";
  import type { Runner } from "./jobs";
  import { LEARNERS } from "./learners";
  import { colourOf, markOf, shapeOf } from "./runners";

  const LANE = 0.38;
  const { runners, time, width, height }: { runners: Runner[]; time: AxisSpec; width: number; height: number } =
    $props();
  const isRoomy = $derived(width > 420);
  const took = $derived(width - (isRoomy ? 52 : 40));
</script>

<Chart
  {width}
  {height}
  x={{ ...time, label: "Time to train" }}
  y={{ label: "", domain: [LEARNERS.length, 0], ticks: [] }}
  margin={{ left: isRoomy ? 104 : 62, right: isRoomy ? 112 : 96 }}
>
  {#snippet children({ x, y })}
    <g fill="var(--muted)" font-weight="600" text-anchor="end">
      <text x={took} y="18">Took</text>
      <text x={width} y="18">Right</text>
    </g>
    {#each LEARNERS as { learner, name }, row (learner)}
      <path d="M0 {y(row)}H{width}" stroke="var(--line)" />
      <text y={y(row + 0.5)} dy="0.35em" font-weight="620">{name}</text>
      {#each [true, false] as isFlat (isFlat)}
        {const runner = $derived(runners.find((one) => one.learner === learner && one.isFlat === isFlat))}
        {const middle = $derived(y(row + 0.5 + (isFlat ? -LANE : LANE) / 2))}
        <g data-lane="{learner} {shapeOf({ isFlat })}" dominant-baseline="central">
          {#if isRoomy}<text x="94" y={middle} text-anchor="end" fill="var(--muted)">{shapeOf({ isFlat })}</text>{/if}
          {#if runner}
            {const { likely, low, high } = $derived(runner.forecast.training)}
            <rect
              x={x(low)}
              y={middle - 6}
              width={x(high) - x(low)}
              height="12"
              rx="6"
              fill={colourOf(runner)}
              opacity="0.22"
            />
            <path d="M{x(likely)} {middle - 9}v18" stroke={colourOf(runner)} stroke-width="2" data-forecast />
            {#if runner.seconds}
              <path
                d={markOf(runner, x(runner.seconds), middle)}
                fill={colourOf(runner)}
                stroke="var(--card)"
                data-measured
              />
              <text x={took} y={middle} text-anchor="end" data-took>{duration(runner.seconds)}</text>
              <text x={width} y={middle} text-anchor="end" font-weight="620" data-accuracy>
                {percent(runner.accuracy ?? 0)}
              </text>
            {/if}
          {/if}
        </g>
      {/each}
    {/each}
  {/snippet}
</Chart>
