<script lang="ts">
  import type { Session } from "tagfall/train";
  import RankChart from "../../chart/RankChart.svelte";
  import { type Scales, sizeAt } from "../../chart/ranks";
  import type { DataSet } from "../../data/dataSet";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { count, counted, percent } from "../../frame/format";
  import Player from "../../frame/Player.svelte";
  import Stat from "../../frame/Stat.svelte";
  import { liveTask } from "../../task/live.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { dotRows, RARE, rareLabels } from "./facts";
  import { jobs } from "./jobs";
  import type { Settings } from "./state.svelte";

  const { session, dataSet, settings }: { session: Session; dataSet: DataSet; settings: Settings } = $props();
  // svelte-ignore state_referenced_locally (the lesson has one session for life)
  const growing = liveTask(jobs.growth, session, () => dataSet);

  const stages = $derived(growing.result ?? []);
  const shown = $derived(stages.slice(0, settings.doublings + 1));
  const stage = $derived(shown.at(-1));
  const whole = $derived(stages.at(-1)?.curve.points ?? []);
  const series = $derived(
    shown.map((one) => ({
      points: one.curve.points,
      name: `among ${count(one.documents)} documents`,
      ...(one !== stage && { faint: true, colour: "var(--edge)" }),
    })),
  );
  const caption = $derived.by(() => {
    if (!stage) return "";
    const [rare, before] = [rareLabels(stage.curve), shown.at(-2)];
    // The share can fall while the number grows.
    const change = before ? rare - rareLabels(before.curve) : undefined;
    const trend =
      change === undefined
        ? ""
        : `: ${change === 0 ? "as many as" : `${count(Math.abs(change))} ${change > 0 ? "more" : "fewer"} than`} before this doubling`;
    return (
      counted`${stage.documents} document[|s] bring[s|] ${stage.curve.labels} label[|s]. Of those, ${rare} ha[s|ve] ` +
      `under ${RARE} documents (${percent(rare / stage.curve.labels)})${trend}.`
    );
  });
  const rows = () =>
    parts({
      sample: shown.map(({ documents, curve }) => ({
        sample: documents,
        labels: curve.labels,
        rare: rareLabels(curve),
      })),
      label: shown.flatMap(({ documents, curve }) => dotRows(curve).map((row) => ({ sample: documents, ...row }))),
    });
</script>

{#snippet marks({ x, y }: Scales)}
  {const [left = 0, right = 0] = $derived(x.range())}
  {const [floor = 0] = $derived(y.range())}
  <rect x={left} y={y(RARE)} width={right - left} height={floor - y(RARE)} fill="var(--series-2)" fill-opacity="0.1" />
{/snippet}

{#snippet notes({ x, y }: Scales)}
  <text x={(x.range()[0] ?? 0) + 4} y={y(RARE) + 15} fill="var(--against)" font-weight="600" class="halo">
    ↓ under {RARE}
  </text>
{/snippet}

<Figure title="The curve, as the documents double" {caption} {rows}>
  {#snippet controls()}
    <div>
      <Stat label="documents" value={stage ? count(stage.documents) : "–"} />
      <Stat label="labels seen" value={stage ? count(stage.curve.labels) : "–"} />
      <Stat
        label="with under {RARE} documents"
        value={stage ? count(rareLabels(stage.curve)) : "–"}
        colour="var(--against)"
      />
    </div>
  {/snippet}
  {#snippet children(width, height)}
    <TaskStatus task={growing} label="Drawing samples" />
    {#if stage}<RankChart
        {width}
        {height}
        {series}
        {marks}
        {notes}
        extent={{ rank: whole.length, size: sizeAt(whole, 1) }}
      />{/if}
  {/snippet}
  {#snippet footer()}
    <Player bind:step={settings.doublings} last={Math.max(0, stages.length - 1)} stepMs={1000} />
  {/snippet}
</Figure>
