<script lang="ts">
  import { line } from "d3-shape";
  import type { Cut } from "tagfall/teach";
  import Chart from "../../chart/Chart.svelte";
  import Slider from "../../controls/Slider.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { percent, signed } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import KindsLegend from "./KindsLegend.svelte";
  import ScoreRows from "./ScoreRows.svelte";
  import { focusOf, SCORE_REACH, type Settings, type Studied } from "./state.svelte";

  const CURVE_WIDTH = 240;
  const { studied, settings }: { studied: Studied; settings: Settings } = $props();
  const { cut } = $derived(focusOf(studied, settings));

  const rows = $derived.by(() => {
    const scores = studied.classifiers.at(-1)?.scores.slice(studied.training.length) ?? [];
    const scored = studied.unseen.map(({ text, positive }, at) => ({ text, positive, score: scores[at] ?? 0 }));
    return scored
      .map((row) => ({ ...row, tagged: row.score >= (cut?.threshold ?? 0) }))
      .sort((a, b) => b.score - a.score);
  });
  const { precision = 1, recall = 1, found = 0, falseAlarms = 0, missed = 0 } = $derived<Partial<Cut>>(cut ?? {});
  const caption = $derived(
    `At a threshold of ${signed(settings.threshold)}: ${found} found, ${falseAlarms} tagged wrongly, ${missed} missed. ` +
      `Precision is ${percent(precision)} and recall ${percent(recall)}.`,
  );
  const tagged = (point?: Cut) => point && point.found + point.falseAlarms;
  const table = () =>
    parts({
      "chosen threshold": cut && [{ ...cut }],
      document: rows,
      curve: studied.cuts
        .filter((point, at) => tagged(point) !== tagged(studied.cuts[at - 1]))
        .map((point) => ({ ...point })),
    });
  const axis = (label: string) => ({ label, domain: [0, 1] as const, ticks: [0, 0.5, 1], format: percent });
</script>

<Figure title="Precision and recall on unseen documents" {caption} rows={table}>
  {#snippet controls()}
    <Slider
      label="Threshold"
      min={-SCORE_REACH}
      max={SCORE_REACH}
      step={0.01}
      format={signed}
      bind:value={settings.threshold}
    />
    <div>
      <Stat label="precision" value={percent(precision)} />
      <Stat label="recall" value={percent(recall)} />
    </div>
  {/snippet}

  {#snippet children(width, height)}
    {const isWide = $derived(width > 700)}
    <KindsLegend tag={studied.tag} />
    <div class="side-by-side">
      <ScoreRows
        {rows}
        height={isWide ? height - 30 : Infinity}
        width={isWide ? width - CURVE_WIDTH - 16 : width}
        bind:threshold={settings.threshold}
      />
      <Chart width={isWide ? CURVE_WIDTH : width} height={250} x={axis("Recall")} y={axis("Precision")}>
        {#snippet children({ x, y })}
          {const curve = $derived(
            line<Cut>(
              (point) => x(point.recall),
              (point) => y(point.precision),
            ),
          )}
          <path d={curve(studied.cuts)} fill="none" stroke="var(--edge)" stroke-width="2" stroke-linejoin="round" />
          <circle cx={x(recall)} cy={y(precision)} r="7" fill="var(--ink)" class="halo" />
        {/snippet}
      </Chart>
    </div>
  {/snippet}
</Figure>

<style>
  .side-by-side {
    align-items: center;
  }
</style>
