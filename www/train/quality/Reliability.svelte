<script lang="ts">
  import type { Evaluation } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import { percent } from "../../frame/format";
  import Panel from "../parts/Panel.svelte";
  import Plot from "../parts/Plot.svelte";

  const { evaluation }: { evaluation: Evaluation } = $props();
  const { reliability, calibrationError } = $derived(evaluation);
  const most = $derived(Math.max(...reliability.map(({ documents }) => documents)));
  const axis = (label: string) => ({ label, domain: [0, 1] as const, format: (value: number) => percent(value) });
</script>

<Panel title="Can its scores be trusted?">
  <p>
    A score of 80% should be right 80 times in 100, which would put every dot on the line. On average these are
    <b>{(calibrationError * 100).toFixed(1)} points</b> off.
  </p>
  <Plot
    description={reliability
      .map((bin) => `Scores near ${percent(bin.score)} were right ${percent(bin.accuracy)} of the time.`)
      .join(" ")}
  >
    {#snippet children(width)}
      <Chart {width} height={290} x={axis("Score")} y={axis("Right")}>
        {#snippet children({ x, y })}
          <path d="M{x(0)} {y(0)}L{x(1)} {y(1)}" stroke="var(--edge)" stroke-dasharray="4 3" />
          {#each reliability as { score, accuracy, documents } (score)}
            <circle cx={x(score)} cy={y(accuracy)} r={2.5 + 5 * Math.sqrt(documents / most)} fill="var(--series-1)" />
          {/each}
        {/snippet}
      </Chart>
    {/snippet}
  </Plot>
</Panel>
