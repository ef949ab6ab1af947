<!-- @component The sheet of exercises that the page's link names. Its number is the seed of its questions. -->
<script lang="ts">
  import type { Session } from "tagfall/train";
  import NumberField from "../controls/NumberField.svelte";
  import { dataSets } from "../data/choice.svelte";
  import { integer, urlSettings } from "../frame/settings.svelte";
  import { href, route } from "../shell/route.svelte";
  import { messageOf } from "../task/message";
  import { type Basis, basisIn, describeBasis, LAST_SHEET, linkValuesOf, partsOf, type Sheets } from "./sheet";
  import Worksheet from "./Worksheet.svelte";

  const { sheets, session }: { sheets: Sheets; session: Session } = $props();
  const lesson = route.path;
  const settings = urlSettings({ sheet: integer(1, 1, LAST_SHEET) });

  const { valueOf } = $derived(partsOf(route.link({ withPrivate: true })));
  // By way of a text, so that other changes of the link do not start the work again.
  const basisText = $derived(JSON.stringify(basisIn(valueOf, sheets, dataSets())));
  const basis = $derived(JSON.parse(basisText) as Basis);
  const link = $derived(href(lesson, linkValuesOf(sheets, basis, settings.sheet)));
  const data = $derived(describeBasis(sheets, basis));

  const prepare = async () => sheets.prepare(basis, { session }, { progress() {}, partial() {} });
  const maker = $derived(prepare());

  /** The questions arrive with their heading, so that they are never filed under another sheet's. */
  async function make(heading: { lesson: string; sheet: number; link: string; data: string }) {
    return { heading, exercises: await (await maker)(heading.sheet) };
  }
</script>

<section class="card" aria-label="Exercises">
  <div class="row">
    <NumberField label="Sheet number" min={1} max={LAST_SHEET} bind:value={settings.sheet} />
    <span class="note">Each number sets its own questions.</span>
  </div>
  {#if data}<p class="note" data-basis>Set on: {data}. Other data or settings make another sheet.</p>{/if}
  {#await make({ lesson, sheet: settings.sheet, link, data })}
    <p class="note" role="status">Setting the questions…</p>
  {:then sheet}
    {#key sheet}<Worksheet {...sheet} />{/key}
  {:catch error}
    <p class="problem" role="alert">{messageOf(error)}</p>
  {/await}
</section>

<style>
  section {
    padding: clamp(0.9rem, 2vw, 1.5rem);
  }

  p {
    margin: 0.5rem 0 0;
  }
</style>
