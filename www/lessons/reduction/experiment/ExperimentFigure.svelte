<script lang="ts">
  import type { KernelTrial } from "tagfall/train";
  import Legend from "../../../chart/Legend.svelte";
  import Choice from "../../../controls/Choice.svelte";
  import NumberField from "../../../controls/NumberField.svelte";
  import Select from "../../../controls/Select.svelte";
  import type { DataSetChoice } from "../../../data/choice.svelte";
  import DataSetPicker from "../../../data/DataSetPicker.svelte";
  import Figure from "../../../frame/Figure.svelte";
  import { count, percent } from "../../../frame/format";
  import type { LiveTask } from "../../../task/live.svelte";
  import TaskStatus from "../../../task/TaskStatus.svelte";
  import { LAST_SEED, reseed, type Settings } from "../state.svelte";
  import { accuracyFinding, oddityFinding, timeFinding, totalTime } from "./findings";
  import SweepChart from "./SweepChart.svelte";
  import Times from "./Times.svelte";
  import { nameOf, SETS, SWEEPS, trialsOf } from "./variants";

  interface Props {
    task: LiveTask<KernelTrial[]>;
    settings: Settings;
    data: DataSetChoice;
  }

  const { task, settings, data }: Props = $props();
  const TIMES_WIDTH = 330;
  const SIZES = (["750", "1500", "3000"] as const).map((value) => ({ value, label: count(Number(value)) }));
  const MEASURES = [
    { value: "accuracy", label: "Best label right" },
    { value: "microF1", label: "Micro-F1" },
  ] as const;

  const shares = $derived([...new Set([0.3, 0.45, 0.6, 0.75, settings.keep])].sort());
  const trials = $derived(task.result ?? []);
  const swept = $derived(
    SETS.flatMap(({ method }) => SWEEPS.flatMap(({ variants }) => trialsOf(trials, variants, method))),
  );
  const domain = $derived.by((): [number, number] => {
    const values = swept.map((trial) => trial[settings.measure]);
    return values.length > 0
      ? [Math.max(0, Math.min(...values) - 0.01), Math.min(1, Math.max(...values) + 0.01)]
      : [0, 1];
  });
  const legend = $derived(
    SETS.map(({ label, colour, mark }, index) => {
      const size = trials[index] ? ` (${count(trials[index].documents)})` : "";
      return { label: label + size, colour, mark };
    }),
  );
  const isDone = $derived(task.status === "done" && trials.length > 0);
  const caption = $derived(
    isDone
      ? accuracyFinding(trials, settings.measure)
      : task.status === "running"
        ? "The experiment is running."
        : "The experiment did not finish, so it has no verdict.",
  );
  const remarks = $derived(isDone ? `${timeFinding(trials)} ${oddityFinding(trials, settings.measure)}`.trim() : "");

  const rows = () =>
    trials.map((trial) => {
      const { kernel, weighting, method = "everything", ...results } = trial;
      return { kernel: nameOf({ kernel, weighting }), set: method, ...results, seconds: totalTime(trial) };
    });
</script>

<Figure title="The paper's experiment on {data.current.noun}" {caption} description="{caption} {remarks}" {rows}>
  {#snippet controls()}
    <DataSetPicker choice={data} />
    <Select label="Documents" options={SIZES} bind:value={settings.size} />
    <Select
      label="Keep"
      options={shares.map((value) => ({ value, label: percent(value) }))}
      bind:value={settings.keep}
    />
    <NumberField label="Draw" min={1} max={LAST_SEED} bind:value={settings.seed} />
    <Choice label="Measure" inline options={MEASURES} bind:value={settings.measure} />
  {/snippet}
  {#snippet children(width, height)}
    {const isWide = $derived(width >= 560)}
    {const hasSide = $derived(width >= 760)}
    {const charts = $derived(hasSide ? width - TIMES_WIDTH - 16 : width)}
    <div class="row">
      <Legend items={legend} />
      <button class="chip unsaved" onclick={reseed.bind(null, settings)}>Draw other documents</button>
    </div>
    <div class="side-by-side">
      <div class="side-by-side" style:width="{charts}px">
        {#each SWEEPS as sweep (sweep.name)}
          <SweepChart
            {sweep}
            {trials}
            measure={settings.measure}
            {domain}
            width={isWide ? Math.floor(charts / 2) - 6 : width}
            height={hasSide ? height - 32 : 235}
          />
        {/each}
      </div>
      <div style:width="{hasSide ? TIMES_WIDTH : width}px">
        <Times {trials} isWide={isWide && !hasSide} />
        <p>{remarks}</p>
      </div>
    </div>
  {/snippet}
  {#snippet footer()}<TaskStatus {task} label="Running the experiment" />{/snippet}
</Figure>

<style>
  .row {
    justify-content: space-between;
  }

  p {
    margin: 0.4rem 0 0;
    font-size: 0.8125rem;
    line-height: 1.35;
  }
</style>
