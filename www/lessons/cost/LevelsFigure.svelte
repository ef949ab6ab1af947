<script lang="ts">
  import { line } from "d3-shape";
  import type { OutlineLevel, PaperExample } from "tagfall/train";
  import Chart from "../../chart/Chart.svelte";
  import Legend from "../../chart/Legend.svelte";
  import Choice from "../../controls/Choice.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import Stat from "../../frame/Stat.svelte";
  import { amount, tellFlatLimit } from "./amount";
  import OutlineSliders from "./OutlineSliders.svelte";
  import { adopt, type Costed, isSetTo, type Settings } from "./state.svelte";
  import Totals, { type Total } from "./Totals.svelte";

  const SIDE_WIDTH = 270;
  /** Cheaper levels rest on the floor of the chart. */
  const FLOOR = 0.001;
  const [FLAT, BOUND, EXACT] = ["var(--series-2)", "var(--series-3)", "var(--series-1)"];
  const ALLOCATIONS = [
    { value: "binary", label: "Binary" },
    { value: "m-way", label: "m-way" },
  ] as const;

  const { costed, paper, settings }: { costed: Costed; paper: PaperExample; settings: Settings } = $props();
  const costs = $derived(costed[settings.allocation]);
  const presets = $derived([
    { name: "OHSUMED, SVM", ...paper.svm },
    { name: "OHSUMED, LLSF", ...paper.llsf },
  ]);
  const preset = $derived(presets.find((one) => isSetTo(settings, one)));
  const classifiers = $derived(costs.classifiers[settings.allocation === "binary" ? "binary" : "mWay"]);

  const total = (name: string, value: number, colour: string): Total => ({ name, value, text: amount(value), colour });
  const totals = $derived([
    total("Flat", costs.flat, FLAT),
    ...(preset ? [{ ...total("Tree, as the paper prints it", preset.printed, "var(--edge)"), isWrong: true }] : []),
    total("Tree, bound", costs.bound, BOUND),
    total("Tree, exact", costs.exact, EXACT),
  ]);
  const longest = $derived(Math.min(Math.max(...totals.map(({ value }) => value)), 7 * costs.bound));

  const powers = $derived.by(() => {
    const least = Math.max(FLOOR, Math.min(costs.flat, ...costs.levels.map(({ exact }) => exact)));
    const most = Math.max(costs.flat, ...costs.levels.map(({ bound }) => bound));
    const [low, high] = [Math.ceil(Math.log10(least)) - 1, Math.floor(Math.log10(most)) + 1];
    return Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  });
  const floor = $derived(powers[0] ?? FLOOR);
  const tick = (value: number) => value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 1 });

  const description = $derived(totals.map(({ name, text }) => `${name}: ${text}.`).join(" "));
  const caption = $derived(
    preset
      ? `The paper prints ${preset.printed} for the bound: its equation has cβ in the denominator, where the formula has β. ` +
          "Its even tree has far more nodes than MeSH, but the deep levels cost next to nothing."
      : `The levels add up to ${amount(costs.exact)}, and the bound says at most ${amount(costs.bound)}.` +
          ((settings.allocation === "binary" && tellFlatLimit(costed)) || ` Flat costs ${amount(costs.flat)}.`),
  );
  const rows = () =>
    parts({
      level: costs.levels.map(({ level, nodes, exact, bound }) => ({ level, nodes, exact, bound })),
      total: [
        ...totals.map(({ name, value }) => ({ name, value })),
        { name: "Flat over tree", value: costs.flat / costs.exact },
        { name: "Tree over flat", value: costs.exact / costs.flat },
        { name: "Classifiers", value: classifiers },
      ],
    });
</script>

<Figure title="The cost of each level, where 1 is one classifier on all documents" {caption} {description} {rows}>
  {#snippet controls()}
    <OutlineSliders {settings} />
    <div class="row">
      <Choice label="Classifiers" inline options={ALLOCATIONS} bind:value={settings.allocation} />
      {#each presets as one (one.name)}
        <button class="chip" aria-pressed={one === preset} onclick={adopt.bind(null, settings, one)}>{one.name}</button>
      {/each}
    </div>
  {/snippet}
  {#snippet children(width, height)}
    {const isWide = $derived(width > 680)}
    <div class="side-by-side">
      <div>
        <Chart
          width={isWide ? width - SIDE_WIDTH - 24 : width}
          height={isWide ? height - 30 : 270}
          x={{
            label: "Level",
            domain: [-0.6, costs.levels.length - 0.4],
            ticks: costs.levels.map(({ level }) => level),
          }}
          y={{
            label: "Cost, on a log scale",
            domain: [floor, powers.at(-1) ?? 1],
            log: true,
            ticks: powers,
            format: tick,
          }}
          margin={{ right: 4 }}
        >
          {#snippet children({ x, y })}
            {const half = $derived(Math.min(34, 0.36 * (x(1) - x(0))))}
            {const heightOf = (cost: number) => y(Math.max(floor, cost))}
            {const [left = 0, right = 0] = $derived(x.range())}
            {const bounds = $derived(
              line<OutlineLevel>(
                ({ level }) => x(level),
                ({ bound }) => heightOf(bound),
              ),
            )}
            {#each costs.levels as { level, exact } (level)}
              {const top = $derived(heightOf(exact))}
              <rect x={x(level) - half} y={top} width={2 * half} height={y(floor) - top} fill={EXACT} data-exact />
            {/each}
            <path d={bounds(costs.levels)} fill="none" stroke={BOUND} stroke-width="1.5" />
            {#each costs.levels as { level, bound } (level)}
              <path d="M{x(level)} {heightOf(bound) - 6}l6 6-6 6-6-6z" fill={BOUND} stroke="var(--card)" />
            {/each}
            <path d="M{left} {y(costs.flat)}H{right}" stroke={FLAT} stroke-width="2.5" stroke-dasharray="7 4" />
            <text
              x={right}
              y={y(costs.flat) - 8}
              text-anchor="end"
              fill="var(--against)"
              font-weight="620"
              class="halo"
            >
              Flat, all at once
            </text>
          {/snippet}
        </Chart>
        <Legend
          items={[
            { label: "Exact", colour: EXACT, mark: "square" },
            { label: "Bound", colour: BOUND, mark: "diamond" },
            { label: "Flat", colour: FLAT, mark: "dashed" },
          ]}
        />
      </div>
      <div class="side" style:width="{isWide ? SIDE_WIDTH : width}px">
        <Totals {totals} width={isWide ? SIDE_WIDTH : width} most={longest} />
        <div>
          {#if costs.flat >= costs.exact}
            <Stat label="cheaper as a tree" value="{amount(costs.flat / costs.exact)}×" />
          {:else}
            <Stat label="dearer as a tree" value="{amount(costs.exact / costs.flat)}×" />
          {/if}
          <Stat label={classifiers === 1 ? "classifier" : "classifiers"} value={amount(classifiers)} />
        </div>
      </div>
    </div>
  {/snippet}
</Figure>

<style>
  .side {
    display: grid;
    align-content: start;
    gap: 0.75rem;
  }
</style>
