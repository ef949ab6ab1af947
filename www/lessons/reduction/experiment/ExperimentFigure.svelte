<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { KernelTrial } from "tagfall/train";
  import Legend from "../../../chart/Legend.svelte";
  import Choice from "../../../controls/Choice.svelte";
  import Select from "../../../controls/Select.svelte";
  import type { DataSetChoice } from "../../../data/choice.svelte";
  import DataSetPicker from "../../../data/DataSetPicker.svelte";
  import Figure from "../../../frame/Figure.svelte";
  import { count, percent } from "../../../frame/format";
  import type { Task } from "../../../task/task.svelte";
  import TaskStatus from "../../../task/TaskStatus.svelte";
  import type { jobs } from "../jobs";
  import { reseed, type Settings } from "../state.svelte";
  import { accuracyFinding, timeFinding } from "./findings";
  import SweepChart from "./SweepChart.svelte";
  import Times from "./Times.svelte";
  import { nameOf, SETS, SWEEPS, trialsOf } from "./variants";

  interface Props {
    task: Task<Parameters<typeof jobs.experiment>[0], KernelTrial[]>;
    settings: Settings;
    data: DataSetChoice;
  }

  const { task, settings, data }: Props = $props();
  const SIZES = (["750", "1500", "3000"] as const).map((value) => ({ value, label: count(Number(value)) }));
  const MEASURES = [
    { value: "accuracy", label: "Best label right" },
    { value: "microF1", label: "Micro-F1" },
  ] as const;

  $effect(() => {
    const input = { dataSet: data.current, size: Number(settings.size), keep: settings.keep, seed: settings.seed };
    untrack(() => {
      task.restart(input);
    });
  });
  // Other chapters need the session.
  onDestroy(() => {
    task.clear();
  });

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
  const findings = $derived(
    task.status === "done" && trials.length > 0
      ? `${accuracyFinding(trials, settings.measure)} ${timeFinding(trials)}`
      : "",
  );

  const rows = () =>
    trials.map(({ kernel, weighting, method = "everything", ...results }) => ({
      kernel: nameOf({ kernel, weighting }),
      set: method,
      ...results,
    }));
</script>

<Figure
  title="The paper's experiment on {data.current.noun}"
  description={findings || "The experiment is running."}
  {rows}
>
  {#snippet controls()}
    <DataSetPicker choice={data} />
    <Select label="Documents" options={SIZES} bind:value={settings.size} />
    <Select
      label="Keep"
      options={shares.map((value) => ({ value, label: percent(value) }))}
      bind:value={settings.keep}
    />
    <Choice label="Measure" options={MEASURES} bind:value={settings.measure} />
  {/snippet}
  {#snippet children(width)}
    {const isWide = $derived(width >= 560)}
    <TaskStatus {task} label="Running the experiment" />
    {#if findings}<p class="findings" role="status">{findings}</p>{/if}
    <div class="row">
      <Legend items={legend} />
      <button class="chip unsaved" onclick={reseed.bind(null, settings)}>Draw other documents</button>
    </div>
    <div class="charts">
      {#each SWEEPS as sweep (sweep.name)}
        <SweepChart
          {sweep}
          {trials}
          measure={settings.measure}
          {domain}
          width={isWide ? Math.floor(width / 2) - 8 : width}
        />
      {/each}
    </div>
    <Times {trials} {isWide} />
  {/snippet}
</Figure>

<style>
  .findings {
    margin: 0 0 0.2rem;
    padding: 0.45rem 0.8rem;
    border-radius: 0.7rem;
    background: var(--well);
    font-size: 0.875rem;
    line-height: 1.4;
  }

  .row,
  .charts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
