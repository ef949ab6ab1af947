<!-- @component The labels from commonest to rarest. -->
<script lang="ts">
  import type { Curve } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import Tooltip from "../../chart/Tooltip.svelte";
  import { count, plural, shorten } from "../../frame/format";
  import Panel from "../parts/Panel.svelte";
  import Plot from "../parts/Plot.svelte";

  const { curve }: { curve: Curve } = $props();

  const FEW = 10;
  const FLOOR = 0.7;
  const { points } = $derived(curve);
  const most = $derived(points[0]?.documents ?? 1);
  const rare = $derived(points.filter(({ documents }) => documents < FEW).length);
  /** Where the curve steps down: one corner for each run of labels of one size. */
  const corners = $derived(
    points.flatMap(({ documents }, index) =>
      points[index + 1]?.documents === documents ? [] : [{ end: index + 1, documents }],
    ),
  );
  const summary = $derived(
    `The commonest label has ${plural(most, "record")}. ` +
      (rare > 0
        ? `Of ${plural(points.length, "label")}, ${count(rare)} ${rare === 1 ? "has" : "have"} fewer than ${FEW}, which is little to learn from.`
        : `Every label has at least ${FEW}, which is a good start.`),
  );
  let rank = $state<number>();
  const pointed = $derived(rank === undefined ? undefined : points[rank]);
</script>

<Panel title="Your labels’ long tail">
  <p>{summary}</p>
  <Plot description="Labels from commonest to rarest. {summary}">
    {#snippet children(width)}
      <Chart
        {width}
        height={250}
        x={{ label: "Labels, commonest first", domain: [0, points.length] }}
        y={{ label: "Records", domain: [FLOOR, Math.max(most, FEW * 2)], log: true }}
        onpoint={(at) => (rank = at && Math.max(0, Math.min(points.length - 1, Math.floor(at.x))))}
      >
        {#snippet children({ x, y })}
          {const outline = $derived(corners.map(({ end, documents }) => `V${y(documents)}H${x(end)}`).join(""))}
          <path
            d="M{x(0)} {y(FLOOR)}{outline}V{y(FLOOR)}z"
            fill="var(--series-1)"
            fill-opacity="0.25"
            stroke="var(--series-1)"
          />
          <path d="M{x(0)} {y(FEW)}H{x(points.length)}" stroke="var(--series-2)" stroke-dasharray="4 3" />
          <text class="halo" x={x(points.length)} y={y(FEW) - 6} text-anchor="end" fill="var(--against)">
            {FEW} records
          </text>
        {/snippet}
        {#snippet overlay({ x, y })}
          {#if pointed}
            <Tooltip x={x((rank ?? 0) + 0.5)} y={y(pointed.documents)} within={width}>
              <b>{shorten(pointed.name, 50)}</b><br />{plural(pointed.documents, "record")}
            </Tooltip>
          {/if}
        {/snippet}
      </Chart>
    {/snippet}
  </Plot>
</Panel>
