<script lang="ts">
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { count, counted, percent, plural } from "../../frame/format";
  import Player from "../../frame/Player.svelte";
  import Stat from "../../frame/Stat.svelte";
  import Bars from "./Bars.svelte";
  import { betaOf, RARE, rareLabels, dotRows, fitRow, MIDDLE_SHOWN, middleRank, singletons } from "./facts";
  import type { Survey } from "./jobs";
  import { LAST_VIEW, type Settings } from "./state.svelte";

  const { survey, settings }: { survey: Survey; settings: Settings } = $props();
  const curve = $derived(survey.overall);
  const [largest] = $derived(curve.points);

  const middle = $derived(curve.points[middleRank(curve) - 1]?.documents ?? 0);
  const overshoot = $derived(
    (curve.alpha ?? 0) > 2 * (largest?.documents ?? 0)
      ? " The first few fall well short of the line, which follows the crowd to their right."
      : "",
  );
  const average = $derived(plural(Math.round(curve.pairs / curve.labels), "document"));
  const captions = $derived([
    `One bar for each label, in alphabetical order. The tallest is “${largest?.name}”, and the average has ${average}. How many has the middle one?`,
    "The same bars, tallest first. A few labels stand against the wall, and the rest lie along the floor.",
    `Each grid line now means ten times the one below. The middle label has ${plural(middle, "document")}, and the average ${average}; ${counted`${singletons(curve)} label[ has|s have] just one`}.`,
    "Stretch the ranks in the same way, so that the first ten labels get as much room as the next ninety.",
    curve.beta === undefined
      ? "One label holds most of the data, and one point makes no line."
      : `The best straight line through the ${plural(curve.head, "largest label")} falls with a slope of ${betaOf(curve)}. Verdict: ${curve.verdictText}.${overshoot}`,
  ]);
  const caption = $derived(captions[settings.step] ?? "");

  const rows = () => {
    const fit = settings.step === LAST_VIEW ? curve : undefined;
    return parts({
      curve: [{ ...(fit && fitRow(fit)), labels: curve.labels, "rare share": rareLabels(curve) / curve.labels }],
      label: dotRows(curve, fit),
    });
  };

  let query = $state("");
  const pinned = $derived(curve.points[settings.rank - 1]);
  const found = $derived(
    pinned ? `${pinned.name}: ${plural(pinned.documents, "document")}` : query.trim() && "No label has that name.",
  );

  function find(text: string) {
    query = text;
    const wanted = text.trim().toLowerCase();
    const names = curve.points.map(({ name }) => name.toLowerCase());
    const exact = names.indexOf(wanted);
    settings.rank = wanted ? 1 + (exact < 0 ? names.findIndex((name) => name.includes(wanted)) : exact) : 0;
  }
</script>

<Figure title="Labels by their number of documents" {caption} {rows}>
  {#snippet controls()}
    <label class="field inline">
      <span class="field-name">Find a label</span>
      <input
        type="search"
        placeholder="Such as {curve.points[Math.floor(curve.labels / 20)]?.name}"
        bind:value={() => query, find}
      />
    </label>
    <div>
      <Stat label="labels" value={count(curve.labels)} />
      <Stat
        label="have under {RARE} documents"
        value={settings.step < MIDDLE_SHOWN ? "?" : percent(rareLabels(curve) / curve.labels)}
      />
    </div>
    <span class={["note", { "visually-hidden": pinned || !found }]} role="status">{found}</span>
  {/snippet}
  {#snippet children(width, height)}
    <Bars {survey} {width} {height} step={settings.step} bind:pinned={settings.rank} />
  {/snippet}
  {#snippet footer()}
    <Player bind:step={settings.step} last={LAST_VIEW} stepMs={2600} />
  {/snippet}
</Figure>
