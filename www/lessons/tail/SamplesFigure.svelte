<script lang="ts">
  import type { Session } from "tagfall/train";
  import Legend from "../../chart/Legend.svelte";
  import RankChart from "../../chart/RankChart.svelte";
  import { type Scales, sizeAt } from "../../chart/ranks";
  import { seriesColour } from "../../chart/scales";
  import Switch from "../../controls/Switch.svelte";
  import type { DataSetChoice } from "../../data/choice.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { plural, shorten } from "../../frame/format";
  import { liveTask } from "../../task/live.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { betaOf, r2Of, dotRows, fitRow, UNIFORM, ZIPF } from "./facts";
  import { jobs } from "./jobs";
  import References from "./References.svelte";
  import type { Settings } from "./state.svelte";

  const TAILS = { label: "Tails, left out of the fits", colour: "var(--edge)" };

  const { session, data, settings }: { session: Session; data: DataSetChoice; settings: Settings } = $props();
  // svelte-ignore state_referenced_locally (the lesson has one session for life)
  const counting = liveTask(jobs.everyDataSet, session, () => data.options);

  const all = $derived((counting.result ?? []).map((one, index) => ({ ...one, colour: seriesColour(index) })));
  const current = $derived(all.find(({ id }) => id === data.current.id));
  const series = $derived(all.map(({ name, curve, colour }) => ({ name, colour, points: curve.points, fit: curve })));
  const legend = $derived(
    all.map(({ name, curve, colour }) => ({
      label: `${name}: ${plural(curve.labels, "label")}, β = ${betaOf(curve)}, R² = ${r2Of(curve)}`,
      colour,
    })),
  );
  const caption = $derived(
    all.length > 0
      ? `The slope β is ${all.map(({ name, curve }) => `${betaOf(curve)} for ${name.toLowerCase()}`).join(", ")}.`
      : "",
  );
  const rows = () =>
    parts({
      fit: all.map(({ name, curve }) => ({ data: name, ...fitRow(curve) })),
      label: all.flatMap(({ id, name, curve }) => {
        const dots = dotRows(curve, curve, settings.references && id === current?.id);
        return dots.map((row) => ({ data: name, ...row }));
      }),
    });
</script>

{#snippet marks(scales: Scales)}
  {#if settings.references && current}<References curve={current.curve} {scales} />{/if}
{/snippet}

{#snippet notes(scales: Scales)}
  {#each all as { id, name, curve, colour }, index (id)}
    {const fewest = $derived(sizeAt(curve.points, curve.labels))}
    <text
      x={scales.x(1 + curve.points.findIndex(({ documents }) => documents === fewest)) - 8}
      y={scales.y(fewest) + 4 - 15 * index}
      text-anchor="end"
      fill={colour}
      class="halo"
      font-weight="650"
    >
      {shorten(name, 20)}
    </text>
  {/each}
{/snippet}

<Figure
  title="Labels by size, in each collection"
  {caption}
  description={legend.map(({ label }) => label).join(". ")}
  {rows}
>
  {#snippet controls()}
    <Switch label="Uniform and Zipf, for {data.current.name.toLowerCase()}" bind:checked={settings.references} />
  {/snippet}
  {#snippet children(width, height)}
    <TaskStatus task={counting} label="Counting labels" />
    {#if series.length > 0}
      <Legend items={[...legend, TAILS, ...(settings.references ? [UNIFORM, ZIPF] : [])]} />
      <RankChart {width} height={Math.max(270, height - 52)} {series} {marks} {notes} />
    {/if}
  {/snippet}
</Figure>
