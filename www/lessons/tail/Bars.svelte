<!-- @component A bar for each label. From step to step the bars are sorted, and each axis turns logarithmic. -->
<script lang="ts">
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import Chart from "../../chart/Chart.svelte";
  import LabelTip from "../../chart/LabelTip.svelte";
  import { countAxis, powerLine, sizeAt } from "../../chart/ranks";
  import { type AxisSpec, scaleFor } from "../../chart/scales";
  import { count, plural } from "../../frame/format";
  import { between, layOut, outline, rankAt } from "./bars";
  import { betaOf, MIDDLE_SHOWN, middleRank } from "./facts";
  import type { Survey } from "./jobs";
  import { LAST_VIEW } from "./state.svelte";

  const MARGIN = { top: 30, right: 22, bottom: 42, left: 50 };
  const LOG_LOG = 3;

  interface Props {
    survey: Survey;
    step: number;
    width: number;
    height: number;
    pinned: number;
  }

  let { survey, step, width, height, pinned = $bindable() }: Props = $props();
  const curve = $derived(survey.overall);
  const floor = $derived(height - MARGIN.bottom);

  function axesOf(view: number): { x: AxisSpec; y: AxisSpec } {
    const [labels, largest] = [curve.labels + 0.5, sizeAt(curve.points, 1)];
    const plainX: AxisSpec = { label: "Rank of the label", domain: [0.5, labels], format: wholeNumber };
    const x = view === 0 ? { ...plainX, label: `${plural(curve.labels, "label")}, from A to Z`, ticks: [] } : plainX;
    const plainY: AxisSpec = { label: "Documents", domain: [0, largest * 1.05], format: wholeNumber };
    return {
      x: view < LOG_LOG ? x : countAxis("Rank, on a log scale", 0.7, labels),
      y: view < 2 ? plainY : countAxis("Documents, on a log scale", 0.7, Math.max(largest, curve.alpha ?? 1) * 1.3),
    };
  }

  function wholeNumber(value: number) {
    return Number.isInteger(value) ? count(value) : "";
  }

  const layouts = $derived.by(() => {
    const ranks = curve.points.map((_, index) => index + 1);
    const alphabeticalSlots = [...ranks];
    survey.alphabetical.forEach((rank, slot) => (alphabeticalSlots[rank - 1] = slot + 1));
    return [0, 1, 2, LOG_LOG].map((view) => {
      const { x, y } = axesOf(view);
      const scales = { x: scaleFor(x, [MARGIN.left, width - MARGIN.right]), y: scaleFor(y, [floor, MARGIN.top]) };
      return layOut(curve.points, view === 0 ? alphabeticalSlots : ranks, scales);
    });
  });

  const view = Tween.of(() => Math.min(step, LOG_LOG), {
    duration: () => (prefersReducedMotion.current ? 0 : 1100),
    easing: cubicInOut,
  });
  const layout = $derived.by(() => {
    const [from, to = from] = layouts.slice(Math.floor(view.current));
    return from && to && between(from, to, view.current % 1);
  });
  const axes = $derived(axesOf(Math.min(step, LOG_LOG)));
  const shape = $derived(layout ? outline(layout, floor) : "");

  let pointed = $state(0);
  const rank = $derived(pointed || pinned);
  const label = $derived(curve.points[rank - 1]);
  const tip = $derived({
    x: ((layout?.left[rank - 1] ?? 0) + (layout?.right[rank - 1] ?? 0)) / 2,
    y: layout?.top[rank - 1] ?? 0,
  });

  function onpoint(at: { x: number; y: number; pressed: boolean } | undefined) {
    const x = scaleFor(axes.x, [MARGIN.left, width - MARGIN.right]);
    const y = scaleFor(axes.y, [floor, MARGIN.top]);
    pointed = at && layout && !at.pressed ? rankAt(layout, x(at.x), y(at.y)) : 0;
    if (at?.pressed && layout) pinned = rankAt(layout, x(at.x), y(at.y));
  }
</script>

<Chart {width} {height} x={axes.x} y={axes.y} margin={MARGIN} {onpoint}>
  {#snippet children(scales)}
    <path class="bars" d={shape} fill="var(--series-1)" fill-opacity={step === LAST_VIEW ? 0.45 : 1} data-bars />
    {#if step === LAST_VIEW && curve.alpha !== undefined && curve.beta !== undefined}
      {const middle = $derived(curve.head ** 0.8)}
      <path
        d={powerLine(scales, curve.alpha, curve.beta, curve.head)}
        stroke="var(--ink)"
        stroke-width="2.5"
        data-fit
      />
      <text x={scales.x(middle) + 6} y={scales.y(curve.alpha / middle ** curve.beta) - 14} class="halo slope">
        slope −{betaOf(curve)}
      </text>
    {/if}
    {#if step >= MIDDLE_SHOWN && layout}
      {const at = $derived(middleRank(curve) - 1)}
      {const [x, y] = $derived([layout.left[at] ?? 0, layout.top[at] ?? 0])}
      <g data-middle>
        <path d="M{x} {floor}V{y - 44}" stroke="var(--ink)" stroke-width="1.5" stroke-dasharray="3 3" />
        <text x={Math.min(x, width - 64)} y={y - 50} text-anchor="middle" class="halo" font-weight="650">
          middle label: {count(sizeAt(curve.points, at + 1))}
        </text>
      </g>
    {/if}
    {#if label}
      <path d="M{tip.x} {floor}V{tip.y}" stroke="var(--series-2)" stroke-width="2" />
      <circle cx={tip.x} cy={tip.y} r="4.5" fill="var(--series-2)" class="halo" />
    {/if}
  {/snippet}
  {#snippet overlay()}
    {#if label}<LabelTip {label} {rank} {...tip} within={width} />{/if}
  {/snippet}
</Chart>

<style>
  .bars {
    shape-rendering: crispEdges;
    transition: fill-opacity 0.4s;
  }

  .slope {
    font-size: 15px;
    font-weight: 620;
  }
</style>
