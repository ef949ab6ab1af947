<script lang="ts">
  import type { Pilot, Session } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import Legend from "../../chart/Legend.svelte";
  import Choice from "../../controls/Choice.svelte";
  import type { DataSetChoice } from "../../data/choice.svelte";
  import DataSetPicker from "../../data/DataSetPicker.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { count, duration } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import { liveTask } from "../../task/live.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { jobs } from "./jobs";
  import { LEARNERS } from "./learners";
  import { colourOf, describe, markOf, rowOf, secondsOf, shapeOf, SIZES, timeAxis } from "./runners";
  import type { Settings } from "./state.svelte";

  const { session, data, settings }: { session: Session; data: DataSetChoice; settings: Settings } = $props();
  // svelte-ignore state_referenced_locally (the lesson has one session for life)
  const trial = liveTask(jobs.race, session, () => ({
    dataSet: data.current,
    size: Number(settings.size),
    learners: [settings.learner],
  }));

  const runners = $derived(trial.result?.runners ?? []);
  const documents = $derived(trial.result?.documents ?? Number(settings.size));
  const timeOf = ({ preparing, solving, saving }: Pilot) => preparing + solving + saving;
  const pilots = $derived(runners.flatMap(({ forecast }) => forecast.pilots));
  const sizes = $derived([...new Set([...(runners[0]?.forecast.pilots ?? []).map((one) => one.documents), documents])]);
  const fewest = $derived(Math.min(documents / 50, ...sizes));
  const time = $derived(timeAxis("Time to train", [...pilots.map(timeOf), ...runners.flatMap(secondsOf)]));
  const rows = () =>
    parts({
      run: runners.map((runner) => ({ ...rowOf(runner), documents })),
      pilot: runners.flatMap((runner) =>
        runner.forecast.pilots.map((pilot) => ({
          shape: shapeOf(runner),
          documents: pilot.documents,
          seconds: timeOf(pilot),
        })),
      ),
    });
  const learners = LEARNERS.map(({ learner, name }) => ({ value: learner, label: name }));
</script>

<Figure
  title="From pilots to a forecast"
  caption={runners.map(describe).join(" ") || "The pilots come first, and then a forecast."}
  {rows}
>
  {#snippet controls()}
    <Choice label="Learner" inline options={learners} bind:value={settings.learner} />
    <DataSetPicker choice={data} />
    <Choice label="Documents" inline options={SIZES} bind:value={settings.size} />
  {/snippet}
  {#snippet children(width, height)}
    <Legend
      items={[
        { label: "Flat", colour: colourOf({ isFlat: true }), mark: "square" },
        { label: "Tree", colour: colourOf({ isFlat: false }) },
        { label: "Pilot", colour: "var(--muted)", mark: "ring" },
        { label: "Forecast, in its range", colour: "var(--muted)", mark: "dashed" },
        { label: "The real run", colour: "var(--muted)" },
      ]}
    />
    <Chart
      {width}
      height={width > 600 ? height - 90 : 280}
      x={{ label: "Documents", domain: [fewest / 1.3, documents * 1.3], log: true, ticks: sizes, format: count }}
      y={time}
      margin={{ left: 56 }}
    >
      {#snippet children({ x, y })}
        {#each runners as runner (runner.isFlat)}
          {const { pilots, training } = $derived(runner.forecast)}
          {const places = $derived(
            pilots.map((pilot) => [x(pilot.documents), y(Math.max(time.domain[0], timeOf(pilot)))] as const),
          )}
          {const [from, end] = $derived([places.at(-1)?.join(" "), x(documents)])}
          <g fill={colourOf(runner)} stroke={colourOf(runner)} stroke-width="2" data-runner={shapeOf(runner)}>
            <path d="M{from}L{end} {y(training.low)}V{y(training.high)}z" stroke="none" fill-opacity="0.16" />
            <path d="M{from}L{end} {y(training.likely)}" stroke-dasharray="6 4" />
            <path d="M{places.join('L')}" fill="none" />
            {#each places as place, index (index)}
              <path d={markOf(runner, ...place, 5)} fill="var(--card)" data-pilot />
            {/each}
            {#if runner.seconds}<path
                d={markOf(runner, end, y(runner.seconds), 8)}
                stroke="var(--card)"
                data-measured
              />{/if}
          </g>
        {/each}
      {/snippet}
    </Chart>
    <div class="results">
      {#each runners as runner (runner.isFlat)}
        {const [shape, colour] = $derived([shapeOf(runner), runner.isFlat ? "var(--against)" : "var(--accent)"])}
        <div>
          <Stat label="{shape}: c" value={runner.forecast.exponent.toFixed(2)} {colour} />
          <Stat label="forecast" value={duration(runner.forecast.training.likely)} {colour} />
          <Stat label="measured" value={runner.seconds ? duration(runner.seconds) : "…"} {colour} />
        </div>
      {/each}
    </div>
  {/snippet}
  {#snippet footer()}<TaskStatus task={trial} label="Timing" />{/snippet}
</Figure>

<style>
  .results {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 3rem;
    margin-top: 0.6rem;
  }
</style>
