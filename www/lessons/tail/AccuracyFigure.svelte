<script lang="ts">
  import type { Session, Stretch } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import Tooltip from "../../chart/Tooltip.svelte";
  import Choice from "../../controls/Choice.svelte";
  import type { DataSet } from "../../data/dataSet";
  import { jobs as jobTitles } from "../../data/samples";
  import Figure from "../../frame/Figure.svelte";
  import { count, percent, plural } from "../../frame/format";
  import { liveTask } from "../../task/live.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { casesIn, FEW_CASES, inWords, labelsIn, scoreIn, sizesIn, tellAccuracy, tellScore } from "./accuracy";
  import { jobs } from "./jobs";
  import type { Settings } from "./state.svelte";

  const MEASURES = [
    { value: "recall", label: "Recall", axis: "Share of the true labels that was found" },
    { value: "precision", label: "Precision", axis: "Share of the tags that was right" },
    { value: "f1", label: "F1", axis: "F1, which balances the two" },
  ] as const;

  const { session, dataSet, settings }: { session: Session; dataSet: DataSet; settings: Settings } = $props();
  // svelte-ignore state_referenced_locally (the lesson has one session for life)
  const testing = liveTask(jobs.accuracy, session, () => dataSet);

  const stretches = $derived(testing.result ?? []);
  const measure = $derived(MEASURES.find(({ value }) => value === settings.measure) ?? MEASURES[0]);
  const scoreOf = (stretch: Stretch) => scoreIn(stretch, measure.value);
  const caption = $derived(
    tellAccuracy(stretches, measure) +
      (stretches.length > 0 && dataSet.id === jobTitles.id
        ? " A rare job’s titles mostly hold its name, which helps."
        : ""),
  );
  const description = $derived(
    `${measure.label} by a label's number of training documents. ` +
      stretches.map((stretch) => `${sizesIn(stretch)}: ${tellScore(stretch, measure.value)}.`).join(" "),
  );
  const briefly = (value: number) => value.toLocaleString("en", { notation: "compact" });
  const rows = () =>
    stretches.map((stretch) => {
      const { scores, ...counts } = stretch;
      return { ...counts, labels: labelsIn(stretch), ...scores };
    });

  let pointed = $state.raw<Stretch>();
  function onpoint(at?: { x: number }) {
    pointed = at && stretches[Math.floor(at.x)];
  }
</script>

<Figure title="Accuracy from the head to the tail" {caption} {description} {rows}>
  {#snippet controls()}<Choice label="Measure" inline options={MEASURES} bind:value={settings.measure} />{/snippet}
  {#snippet children(width, height)}
    <TaskStatus task={testing} label="Tagging the test documents" />
    {#if stretches.length > 0}
      {const domain = $derived([0, stretches.length] as const)}
      {const slot = $derived((width - 56) / stretches.length)}
      {const margin = $derived({ left: 48, right: 8 })}
      <Chart
        {width}
        height={width > 600 ? Math.floor(0.6 * height) : 230}
        x={{ label: "", domain, ticks: [] }}
        y={{ label: measure.axis, domain: [0, 1.06], ticks: [0, 0.25, 0.5, 0.75, 1], format: percent }}
        margin={{ ...margin, bottom: 22 }}
        {onpoint}
      >
        {#snippet children({ x, y })}
          <text y={y(0) + 15} fill="var(--muted)" font-size="12.5">Cases</text>
          {#each stretches as stretch, index (index)}
            {const top = $derived(y(scoreOf(stretch) ?? 0))}
            {const cases = $derived(casesIn(stretch, measure.value))}
            <g data-stretch={stretch.firstRank} opacity={pointed && pointed !== stretch ? 0.55 : 1}>
              <rect
                x={x(index) + 2}
                y={top}
                width={slot - 4}
                height={y(0) - top}
                rx="3"
                fill="var(--series-1)"
                fill-opacity={cases < FEW_CASES ? 0.3 : 1}
              />
              <text
                x={x(index + 0.5)}
                y={top - 6}
                text-anchor="middle"
                font-weight="620"
                font-size={slot < 36 ? 10.5 : 13}
              >
                {inWords(scoreOf(stretch))}
              </text>
              <text
                x={x(index + 0.5)}
                y={y(0) + 15}
                text-anchor="middle"
                fill="var(--muted)"
                font-size={slot < 36 ? 10 : 12.5}
                data-cases
              >
                {slot > 52 ? `of ${count(cases)}` : briefly(cases)}
              </text>
            </g>
          {/each}
        {/snippet}
        {#snippet overlay({ x, y })}
          {#if pointed}
            <Tooltip x={x(stretches.indexOf(pointed) + 0.5)} y={y(scoreOf(pointed) ?? 0) - 14} within={width}>
              <b>
                {plural(labelsIn(pointed), "label")} with {sizesIn(pointed)}
                {pointed.most === 1 ? "document" : "documents"}
              </b><br />
              Ranks {count(pointed.firstRank)} to {count(pointed.lastRank)}<br />
              True {plural(pointed.truths, "time")}, given {count(pointed.given)}, right {count(pointed.right)}
            </Tooltip>
          {/if}
        {/snippet}
      </Chart>
      <Chart
        {width}
        height={width > 600 ? Math.floor(0.4 * height) : 185}
        x={{ label: "Training documents of a label, from head to tail", domain, ticks: [] }}
        y={{ label: "How many labels that is", domain: [0, 1.2 * Math.max(...stretches.map(labelsIn))], ticks: [] }}
        {margin}
        {onpoint}
      >
        {#snippet children({ x, y })}
          {#each stretches as stretch, index (index)}
            {const top = $derived(Math.min(y(labelsIn(stretch)), y(0) - 1))}
            <g
              opacity={pointed && pointed !== stretch ? 0.55 : 1}
              text-anchor="middle"
              font-size={slot < 36 ? 10.5 : 12.5}
            >
              <rect x={x(index) + 2} y={top} width={slot - 4} height={y(0) - top} rx="3" fill="var(--edge)" />
              <text x={x(index + 0.5)} y={top - 5}>{count(labelsIn(stretch))}</text>
              <text x={x(index + 0.5)} y={y(0) + 17} fill="var(--muted)">
                {slot > 62 || stretch.most === stretch.fewest ? sizesIn(stretch) : `${stretch.fewest}+`}
              </text>
            </g>
          {/each}
        {/snippet}
      </Chart>
    {/if}
  {/snippet}
</Figure>
