<script lang="ts">
  import { least } from "d3-array";
  import { line } from "d3-shape";
  import type { PowerLaw } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import RankChart from "../../chart/RankChart.svelte";
  import { type Scales, sizeAt } from "../../chart/ranks";
  import Slider from "../../controls/Slider.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { count, counted } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import { betaOf, CUTS, dotRows, fitRow, r2Of } from "./facts";
  import type { Survey } from "./jobs";
  import type { Settings } from "./state.svelte";

  const SIDE_WIDTH = 220;
  const { survey, settings }: { survey: Survey; settings: Settings } = $props();
  const { points } = $derived(survey.overall);
  const fits = $derived([...survey.fits]);
  const fit = $derived(survey.fits.get(settings.cut) ?? survey.overall);
  const extent = $derived({
    rank: points.length,
    size: Math.max(sizeAt(points, 1), ...fits.map(([, { alpha }]) => alpha ?? 1)),
  });
  const caption = $derived(
    counted`The ${fit.head} largest label[|s] hold[s|] ${`${settings.cut}%`} of the data. ` +
      `The line has β = ${betaOf(fit)} and R² = ${r2Of(fit)}; ${fit.verdictText}.` +
      (fit.alpha === undefined
        ? ""
        : ` At rank 1 it predicts ${count(fit.alpha)} documents, where there are ${count(sizeAt(points, 1))}.`),
  );
  const rows = () =>
    parts({
      fit: fits.map(([cut, one]) => ({ cut, chosen: cut === settings.cut, ...fitRow(one) })),
      label: dotRows(survey.overall, fit),
    });
  const inPerCent = (cut: number) => `${cut}%`;

  function cutAt(rank: number) {
    settings.cut = least(fits, ([, { head }]) => Math.abs(Math.log(head / rank)))?.[0] ?? settings.cut;
  }

  function onpoint(at?: { x: number; pressed: boolean }) {
    if (at?.pressed) settings.cut = Math.max(CUTS.min, Math.min(CUTS.max, Math.round(at.x)));
  }
</script>

{#snippet cut({ x, y }: Scales)}
  {const [left = 0] = $derived(x.range())}
  {const [floor = 0, top = 0] = $derived(y.range())}
  <rect x={left} y={top} width={x(fit.head) - left} height={floor - top} fill="var(--accent)" fill-opacity="0.07" />
  <g transform="translate({x(fit.head)} {top})" data-cut>
    <path d="M0 0V{floor - top}" stroke="var(--series-2)" stroke-width="2" />
    <rect x="-21" y="-10" width="42" height="22" rx="11" fill="var(--against)" />
    <text y="5" text-anchor="middle" fill="var(--card)" font-weight="650">{settings.cut}%</text>
  </g>
{/snippet}

{#snippet trend(name: string, part: "beta" | "r2", width: number, height: number)}
  {const known = $derived(fits.filter(([, fit]) => fit[part] !== undefined))}
  {const values = $derived(known.map(([, fit]) => fit[part] ?? 0))}
  {const [low, high] = $derived([Math.min(0.9, ...values), Math.max(1, ...values)])}
  <Chart
    {width}
    {height}
    x={{ label: "Cut", domain: [CUTS.min, CUTS.max], ticks: [CUTS.min, 50, CUTS.max], format: inPerCent }}
    y={{ label: name, domain: [low - 0.1 * (high - low), high] }}
    margin={{ left: 38, right: 18 }}
    {onpoint}
  >
    {#snippet children({ x, y })}
      {const path = $derived(
        line<[number, PowerLaw]>(
          ([cut]) => x(cut),
          ([, fit]) => y(fit[part] ?? 0),
        ),
      )}
      {const value = $derived(fit[part])}
      <path d={path(known)} fill="none" stroke="var(--ink)" stroke-width="1.75" />
      {#if value !== undefined}
        <circle cx={x(settings.cut)} cy={y(value)} r="5.5" fill="var(--series-2)" class="halo" />
      {/if}
    {/snippet}
  </Chart>
{/snippet}

<Figure title="The fitted line, and where it is cut" {caption} {rows}>
  {#snippet controls()}
    <Slider label="Data in the head" min={CUTS.min} max={CUTS.max} format={inPerCent} bind:value={settings.cut} />
    <div>
      <Stat label="slope β" value={betaOf(fit)} />
      <Stat label="fit R²" value={r2Of(fit)} />
      <Stat label="labels fitted" value={count(fit.head)} />
    </div>
  {/snippet}
  {#snippet children(width, height)}
    {const isWide = $derived(width > 680)}
    {const side = $derived(isWide ? SIDE_WIDTH : Math.floor(width / 2) - 1)}
    <div class="panels">
      <RankChart
        width={isWide ? width - side - 12 : width}
        height={isWide ? height : 300}
        series={[{ points, fit }]}
        {extent}
        marks={cut}
        onpress={cutAt}
      />
      <div class="trends" style:width="{isWide ? side : width}px">
        {@render trend("β", "beta", side, isWide ? Math.floor(height / 2) : 170)}
        {@render trend("R²", "r2", side, isWide ? Math.floor(height / 2) : 170)}
      </div>
    </div>
  {/snippet}
</Figure>

<style>
  .panels,
  .trends {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    cursor: ew-resize;
  }
</style>
