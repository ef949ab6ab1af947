<!-- @component Precision against the share tagged automatically, on which the user picks a cut-off. -->
<script lang="ts">
  import { least } from "d3-array";
  import type { Cutoff } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import Legend from "../../chart/Legend.svelte";
  import { percent } from "../../frame/format";
  import Panel from "../parts/Panel.svelte";
  import Plot from "../parts/Plot.svelte";
  import { atCutoff, cutoffOf } from "../state/cutoff";
  import { workspace } from "../state/workspace.svelte";
  import CutoffSlider from "./CutoffSlider.svelte";
  import Promised from "./Promised.svelte";

  const { cutoffs }: { cutoffs: Cutoff[] } = $props();

  const reached = $derived(cutoffs.filter(({ documents }) => documents > 0));
  const promised = $derived(reached.filter(({ precision }) => precision !== undefined));
  const chosen = $derived(atCutoff(cutoffs, cutoffOf(workspace.project)));
  const lowest = $derived(
    Math.min(0.9, ...reached.map(({ precision, measuredPrecision }) => precision ?? measuredPrecision)),
  );

  function pick(at?: { x: number; pressed: boolean }) {
    const nearest = at?.pressed ? least(reached, ({ share }) => Math.abs(share - at.x)) : undefined;
    if (nearest && nearest !== chosen) workspace.update({ cutoff: nearest.cutoff });
  }
</script>

<Panel title="How much should it tag on its own?">
  <p role="status"><Promised at={chosen} /></p>
  <Plot
    description="The fewer records the model tags, the more of its tags are right. The slider below moves along this curve."
  >
    {#snippet children(width)}
      <Chart
        {width}
        height={290}
        x={{ label: "Tagged automatically", domain: [0, 1], format: (value) => percent(value) }}
        y={{ label: "Right", domain: [Math.floor(lowest * 10) / 10, 1], format: (value) => percent(value) }}
        onpoint={pick}
      >
        {#snippet children({ x, y })}
          <g fill="none" stroke-width="2">
            <polyline
              points={promised.map((at) => `${x(at.share)},${y(at.precision ?? 0)}`).join(" ")}
              stroke="var(--series-2)"
              stroke-dasharray="4 3"
            />
            <polyline
              points={reached.map((at) => `${x(at.share)},${y(at.measuredPrecision)}`).join(" ")}
              stroke="var(--series-1)"
            />
          </g>
          {#if chosen}
            <circle
              cx={x(chosen.share)}
              cy={y(chosen.measuredPrecision)}
              r="7"
              fill="var(--accent)"
              stroke="var(--card)"
              stroke-width="2"
            />
          {/if}
        {/snippet}
      </Chart>
    {/snippet}
  </Plot>
  <Legend
    items={[
      { label: "Measured", colour: "var(--series-1)", mark: "line" },
      { label: "At least (95% sure)", colour: "var(--series-2)", mark: "dashed" },
    ]}
  />
  <CutoffSlider bind:cutoff={() => cutoffOf(workspace.project), (cutoff) => workspace.update({ cutoff })} />
</Panel>
