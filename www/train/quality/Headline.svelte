<script lang="ts">
  import type { Report } from "tagfall/train";
  import { count, fileSize, percent, plural } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import Uncalibrated from "../../frame/Uncalibrated.svelte";
  import TextChoice from "./TextChoice.svelte";

  const { report, isSampled }: { report: Report; isSampled: boolean } = $props();
  const { estimate, notes, sizeCost, model } = $derived(report);

  const FEW_TESTS = 50;
  const HELD_OUT = {
    text: "No near-duplicate of them was in that run, so it holds for new texts that are like these.",
    group: "Their whole groups were kept out with them, so it holds for records of new groups.",
    time: "They were the latest, so it holds for the records that come next.",
  };
  const some = (names: string[]) =>
    names.slice(0, 4).join(", ") + (names.length > 4 ? ` and ${count(names.length - 4)} more` : "");
</script>

{#if estimate}
  {const { accuracy, atK, documents, micro } = $derived(estimate.evaluation)}
  <div>
    <Stat value={percent(accuracy.value)} label="first choice right" colour="var(--accent)" />
    {#if estimate.withRepeats}
      <Stat value={percent(estimate.withRepeats.accuracy.value)} label="with repeats" />
    {/if}
    {#if model.singleLabel}
      <Stat value={percent(atK.find(({ k }) => k === 3)?.recall ?? 0)} label="right among three" />
    {/if}
    <Stat value={fileSize(report.bytes)} label="model" />
  </div>
  <p>
    On records that it has not seen, the model’s first choice is right <b>
      about {Math.round(accuracy.value * 100)} times in 100
    </b>: very likely between {percent(accuracy.lower)} and {percent(accuracy.upper)}.
    {#if !model.singleLabel && micro.recall > 0}
      Of all the tags that it gives, {percent(micro.precision)} are right, and they cover {percent(micro.recall)} of the true
      labels.
    {/if}
  </p>
  <p>
    {#if isSampled}
      That was measured on the {plural(documents, "text")} of your file that were drawn at random, which it never learns from.
    {:else}
      That was measured on {plural(documents, "record")}, {estimate.crossValidated ? "each in its turn" : ""} kept out of
      a trial run; the model itself learned from all of yours. {HELD_OUT[estimate.heldOutBy]}
    {/if}
  </p>
  {#if estimate.withRepeats}
    <p>
      {percent(estimate.withRepeats.share)} of your records repeat another, or nearly. On a file that repeats them as often,
      the first choice would be right {percent(estimate.withRepeats.accuracy.value)} of the time.
    </p>
  {/if}
  {#if documents < FEW_TESTS}<p class="advice">So few records make every figure on this page a rough guess.</p>{/if}
{:else}
  <p>
    The model ({fileSize(report.bytes)}) knows {plural(model.labels, "label")}. There were {model.documents > 0
      ? "too few"
      : "no"} labelled records to test it on. To learn how good it is, tag a file and code a random sample of it.
  </p>
{/if}
{#if notes.outsideTaxonomy.length > (model.labels - report.unseenLabels) / 2}
  <p class="advice">Most of your records’ labels are not in the taxonomy. Check its file, and its column of ids.</p>
{/if}
{#if !model.calibrated}<Uncalibrated />{/if}
<ul class="note">
  {#if !model.readyVectors}<li><TextChoice {report} /></li>{/if}
  {#if report.unseenLabels > 0}
    <li>{plural(report.unseenLabels, "label")} without records can be given, by name alone.</li>
  {:else}
    <li>It can give the {plural(model.labels, "label")} that your records have, and no other.</li>
  {/if}
  {#if notes.merged.length > 0}
    <li>Spellings that differ in case or spaces were merged for {some(notes.merged.map(({ label }) => label))}.</li>
  {/if}
  {#if notes.outsideTaxonomy.length > 0}
    <li>
      Not in the taxonomy, but kept: {some(notes.outsideTaxonomy)}
    </li>
  {/if}
  {#if sizeCost?.unlimitedAccuracy !== undefined}
    <li>
      Without the size limit it would take {fileSize(sizeCost.unlimitedBytes)}, and be right {percent(
        sizeCost.unlimitedAccuracy,
      )} of the time.
    </li>
  {/if}
</ul>

<style>
  ul {
    padding-left: 1.1rem;
  }
</style>
