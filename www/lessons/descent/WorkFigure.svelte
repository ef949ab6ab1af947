<script lang="ts">
  import { least, min } from "d3-array";
  import { line } from "d3-shape";
  import Chart from "../../chart/Chart.svelte";
  import Legend from "../../chart/Legend.svelte";
  import Tooltip from "../../chart/Tooltip.svelte";
  import Figure from "../../frame/Figure.svelte";
  import { count, percent, plural } from "../../frame/format";
  import { liveTask } from "../../task/live.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { jobs, type WorkPoint } from "./jobs";
  import LearnerSelect from "./LearnerSelect.svelte";
  import Preparing from "./Preparing.svelte";
  import type { Descent } from "./state.svelte";

  const { descent }: { descent: Descent } = $props();
  // svelte-ignore state_referenced_locally (a page has one descent)
  const sweeping = liveTask(jobs.sweep, descent.sessions.slow, () => {
    const { model, tests } = descent;
    return model && tests.length > 0 ? { model, documents: tests } : undefined;
  });
  const SERIES = [
    { measure: "accuracy", label: "Best tag is right", colour: "var(--series-1)", mark: "line" },
    { measure: "reached", label: "True labels reached", colour: "var(--series-3)", mark: "dashed" },
  ] as const;

  const { points = [], labels = 1000 } = $derived<{ points?: WorkPoint[]; labels?: number }>(sweeping.result ?? {});
  const beams = $derived(points.filter(({ beam }) => beam));
  const fewest = $derived(Math.max(1, min(points, ({ classifiers }) => classifiers) ?? 20));
  const most = $derived(Math.max(labels, beams.at(-1)?.classifiers ?? 0));
  const ticks = $derived(
    [3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4].filter((at) => at >= fewest / 1.5 && at <= most * 1.2),
  );
  let pointed = $state.raw<WorkPoint>();

  const tell = ({ beam, classifiers, accuracy, reached }: WorkPoint) =>
    `${beam ? `A beam of ${beam}` : "Pachinko"} runs ${plural(classifiers, "classifier")} a text, reaches ` +
    `${percent(reached)} of the true labels, and its best tag is right ${percent(accuracy, 1)} of the time.`;

  const caption = $derived.by(() => {
    const [narrow, wide] = [beams[0], beams.at(-1)];
    if (!narrow || !wide || narrow === wide) return "Each width of beam is tried on every test document.";
    const grows = (measure: "accuracy" | "reached") => `${percent(narrow[measure])} to ${percent(wide[measure])}`;
    return (
      `From a beam of ${narrow.beam} to one of ${wide.beam}, the work grows ${(wide.classifiers / narrow.classifiers).toFixed(1)} times. ` +
      `The true labels reached go from ${grows("reached")}, and the best tag’s accuracy from ${grows("accuracy")}.`
    );
  });

  function onpoint(at?: { x: number }) {
    pointed = at && least(points, ({ classifiers }) => Math.abs(Math.log(classifiers / at.x)));
  }
</script>

<Figure
  title="Accuracy against work, on {plural(descent.tests.length, 'test document')}"
  {caption}
  description={points.map(tell).join(" ")}
  rows={() => [
    ...points.map(({ beam, ...work }) => ({ beam: beam ?? "pachinko", ...work })),
    ...(sweeping.result ? [{ beam: "flat", classifiers: labels }] : []),
  ]}
>
  {#snippet controls()}
    <LearnerSelect {descent} />
  {/snippet}

  {#snippet footer()}
    <Preparing {descent} />
    <TaskStatus task={sweeping} label="Tagging the test documents" />
  {/snippet}

  {#snippet children(width, height)}
    <Legend items={[...SERIES, { label: "Pachinko", colour: "var(--muted)", mark: "diamond" }]} />
    <Chart
      {width}
      height={Math.max(280, height - 30)}
      x={{
        label: "Classifiers run for each text",
        domain: [fewest / 1.5, most * 1.2],
        log: true,
        ticks,
        format: count,
      }}
      y={{ label: "", domain: [0, 1], format: percent }}
      {onpoint}
    >
      {#snippet children({ x, y })}
        <text y={y(1) - 16} fill="var(--muted)" font-weight="600">Beam</text>
        {#if sweeping.result}
          <line x1={x(labels)} x2={x(labels)} y1={y(0)} y2={y(1)} stroke="var(--ink)" stroke-dasharray="2 4" />
          <text x={x(labels) - 6} y={y(0) - 10} text-anchor="end" class="halo">Flat runs {count(labels)}</text>
        {/if}
        {#each beams as { beam, classifiers }, index (beam)}
          {const isCrowded = $derived(index > 0 && x(classifiers) - x(beams[index - 1]?.classifiers ?? 1) < 14)}
          <g transform="translate({x(classifiers)})">
            <path d="M0 {y(0)}V{y(1) - 10}" stroke="var(--edge)" stroke-opacity="0.5" />
            {#if !isCrowded}<text y={y(1) - 16} text-anchor="middle" font-weight="650">{beam}</text>{/if}
          </g>
        {/each}
        {#each SERIES.toReversed() as { measure, colour, mark } (measure)}
          {const curve = $derived(
            line<WorkPoint>(
              (point) => x(point.classifiers),
              (point) => y(point[measure]),
            ),
          )}
          <path
            d={curve(beams)}
            fill="none"
            stroke={colour}
            stroke-width="2.5"
            stroke-dasharray={mark === "dashed" ? "6 4" : "none"}
          />
          {#each points as point (point.beam)}
            <g
              transform="translate({x(Math.max(1, point.classifiers))} {y(point[measure])})"
              data-point="{measure} {point.beam ?? 'pachinko'}"
              data-value={point[measure]}
              fill={mark === "dashed" ? "var(--card)" : colour}
              stroke={colour}
              stroke-width="2"
            >
              {#if point.beam}<circle r={point === pointed ? 6 : 4} />{:else}<path d="M0-7 7 0 0 7-7 0z" />{/if}
            </g>
          {/each}
        {/each}
      {/snippet}
      {#snippet overlay({ x, y })}
        {#if pointed}<Tooltip x={x(pointed.classifiers)} y={y(pointed.accuracy) - 4} within={width}>
            {tell(pointed)}
          </Tooltip>{/if}
      {/snippet}
    </Chart>
  {/snippet}
</Figure>
