<script lang="ts">
  import { greatest } from "d3-array";
  import type { Curve } from "tagfall/train";
  import Legend from "../../chart/Legend.svelte";
  import RankChart from "../../chart/RankChart.svelte";
  import { type RankSeries, type Scales, sizeAt } from "../../chart/ranks";
  import Switch from "../../controls/Switch.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { count, plural } from "../../frame/format";
  import { betaOf, CUTS, r2Of, dotRows, fitRow, UNIFORM, ZIPF } from "./facts";
  import type { Survey } from "./jobs";
  import References from "./References.svelte";
  import type { Settings } from "./state.svelte";

  const TABLE_WIDTH = 290;
  const VERDICTS = { "power-law": "yes", "no-power-law": "bends", even: "even", "too-few": "too few" };

  const { survey, settings }: { survey: Survey; settings: Settings } = $props();
  const { levels } = $derived(survey);
  const chosen = $derived(levels[settings.level - 1] ?? greatest(levels, ({ labels }) => labels));
  const endOf = (curve: Curve) => (settings.tails ? curve.labels : curve.head);

  function seriesOf(curve: Curve): RankSeries {
    const plain = { points: curve.points, name: `level ${curve.level}`, end: endOf(curve) };
    return curve === chosen ? { ...plain, fit: curve } : { ...plain, faint: true, colour: "var(--edge)" };
  }

  const series = $derived([...levels.filter((curve) => curve !== chosen), ...(chosen ? [chosen] : [])].map(seriesOf));
  const caption = $derived(
    chosen
      ? `Level ${chosen.level} has ${plural(chosen.labels, "branch", "branches")}. Its line has β = ${betaOf(chosen)}: ${chosen.verdictText}.`
      : "These labels have no taxonomy.",
  );
  const description = $derived(
    levels.map((curve) => `Level ${curve.level}: β = ${betaOf(curve)}, ${curve.verdictText}.`).join(" ") || caption,
  );
  const rows = () =>
    parts({
      fit: levels.map((curve) => ({ level: curve.level, ...fitRow(curve) })),
      branch: levels.flatMap((curve) => {
        const dots = dotRows(curve, curve, settings.references && curve === chosen);
        return dots.map((row) => ({ level: curve.level, ...row }));
      }),
    });

  /** Each curve's number stands at its end, unless another is there already. */
  function tagsOf({ x, y }: Scales) {
    const tags: { curve: Curve; x: number; y: number }[] = [];
    for (const curve of new Set([...(chosen ? [chosen] : []), ...levels])) {
      const tag = { curve, x: x(endOf(curve)) + 6, y: y(sizeAt(curve.points, endOf(curve))) + 4 };
      if (tags.every((other) => Math.hypot(other.x - tag.x, other.y - tag.y) > 13)) tags.push(tag);
    }
    return tags;
  }
</script>

{#snippet marks(scales: Scales)}
  {#if settings.references && chosen}<References curve={chosen} {scales} />{/if}
{/snippet}

{#snippet notes(scales: Scales)}
  {#each tagsOf(scales) as { curve, x, y } (curve.level)}
    <text {x} {y} class="halo" font-weight="650" fill={curve === chosen ? "var(--accent)" : "var(--muted)"}>
      {curve.level}
    </text>
  {/each}
{/snippet}

<Figure title="Branches by size, at each level of the taxonomy" {caption} {description} {rows}>
  {#snippet controls()}
    <Switch label="Show the tails, beyond {CUTS.usual}% of the data" bind:checked={settings.tails} />
    <Switch label="Uniform and Zipf" bind:checked={settings.references} />
  {/snippet}
  {#snippet children(width, height)}
    {const isWide = $derived(width > 720)}
    {#if chosen}
      <Legend
        items={[
          { label: `Level ${chosen.level}`, colour: "var(--series-1)" },
          { label: "Its fitted line", colour: "var(--ink)", mark: "line" },
          { label: "Other levels", colour: "var(--edge)", mark: "line" },
          ...(settings.references ? [UNIFORM, ZIPF] : []),
        ]}
      />
      <div class="side-by-side">
        <RankChart
          width={isWide ? width - TABLE_WIDTH - 12 : width}
          height={isWide ? height - 30 : 310}
          {series}
          {marks}
          {notes}
        />
        <table style:width="{isWide ? TABLE_WIDTH : width}px">
          <thead><tr><th>Level</th><th>Branches</th><th>β</th><th>R²</th><th>Power law?</th></tr></thead>
          <tbody>
            {#each levels as curve, index (index)}
              <tr class={{ chosen: curve === chosen }}>
                <td>
                  <button
                    class="chip"
                    aria-label="Level {curve.level}"
                    aria-pressed={curve === chosen}
                    onclick={() => (settings.level = index + 1)}
                  >
                    {curve.level}
                  </button>
                </td>
                <td>{count(curve.labels)}</td>
                <td>{betaOf(curve)}</td>
                <td>{r2Of(curve)}</td>
                <td>{VERDICTS[curve.verdict]}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {:else}
      <p class="note">These labels have no taxonomy, and so no levels. Both samples have one.</p>
    {/if}
  {/snippet}
</Figure>

<style>
  table {
    font-size: 0.8125rem;
  }

  th,
  td {
    padding: 1px 0.3rem;
    text-align: right;
    vertical-align: middle;
    white-space: nowrap;
  }

  .chip {
    width: 2.3rem;
    min-height: 1.5rem;
    padding: 0;
  }

  .chosen td {
    color: var(--accent);
    font-weight: 650;
  }
</style>
