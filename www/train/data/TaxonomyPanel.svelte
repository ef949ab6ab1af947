<script lang="ts">
  import type { Hierarchy } from "tagfall/train";
  import Icon from "../../controls/Icon.svelte";
  import Select from "../../controls/Select.svelte";
  import { count, plural } from "../../frame/format";
  import type { DataSummary } from "../jobs/data";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import { changeData } from "../state/actions.svelte";
  import { TYPED_LABELS } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import { mayEmpty, setTaxonomy } from "./add";
  import TaxonomyFile from "./TaxonomyFile.svelte";
  import TypedLabels from "./TypedLabels.svelte";

  const { reading }: { reading?: DataSummary } = $props();

  const HIERARCHIES: { value: Hierarchy; label: string }[] = [
    { value: "none", label: "No hierarchy" },
    { value: "paths", label: "Paths, such as A > B > C" },
    { value: "prefixes", label: "Codes: 5314 lies under 531" },
    { value: "levels", label: "A label column for each level" },
  ];

  const { data } = $derived(workspace.project);
  const understood = $derived(reading?.understood);
  const isTyped = $derived(data.taxonomyFile?.name === TYPED_LABELS);
  const lacking = $derived(understood?.lacking ?? []);
  const labels = $derived(Math.max(lacking.length, understood?.tail?.labels ?? 0));

  async function remove() {
    if (data.files.length > 0 || data.uncoded || (await mayEmpty())) changeData({ taxonomyFile: undefined });
  }
</script>

<Panel
  title="Taxonomy (optional)"
  wide={!isTyped && (data.taxonomyFile !== undefined || (data.files.length > 0 && !data.uncoded))}
>
  {#if data.taxonomyFile && !isTyped}
    <div class="row">
      <button class="chip" aria-label="Remove {data.taxonomyFile.name}" onclick={remove}>
        {data.taxonomyFile.name}
        <Icon name="cross" />
      </button>
    </div>
    {#if lacking.length > 0}
      {const isMost = $derived(lacking.length > labels / 2)}
      <p class={isMost ? "problem" : "note"} role={isMost ? "alert" : undefined}>
        The taxonomy lacks {count(lacking.length)} of your records’ {plural(labels, "label")}, such as “{lacking
          .slice(0, 3)
          .join("”, “")}”.
        {isMost
          ? "Check that it is the right file, and its column of ids."
          : "Such labels are kept, outside its branches."}
      </p>
    {/if}
    <TaxonomyFile file={data.taxonomyFile} reading={data.taxonomyReading} />
  {:else if data.files.length > 0 && !data.taxonomyFile}
    <Select
      label="The labels themselves spell out"
      options={HIERARCHIES}
      bind:value={
        () => data.reading.hierarchy ?? understood?.reports[0]?.hierarchy ?? "none",
        (hierarchy) => changeData({ reading: { ...data.reading, hierarchy } })
      }
    />
    {#if understood?.concepts}<p>That makes {plural(understood.concepts, "concept")}.</p>{/if}
    {#if understood?.paths.length}
      <ul class="note" aria-label="Some of its concepts">
        {#each understood.paths as path (path)}<li>{path}</li>{/each}
      </ul>
    {/if}
  {/if}
  <!-- A typed list is taken when its box is left, and what is then being clicked must stay in its place. -->
  {#if !data.taxonomyFile || isTyped}
    <DropZone label="Choose a taxonomy" onpick={setTaxonomy}>
      <p class="note">
        A list of your labels with their names helps, and can train a model on its own. Give its publisher’s file, or a
        table of <code>id, parent, name</code> and perhaps <code>synonyms</code>.
      </p>
    </DropZone>
  {/if}
  {#if isTyped || (data.uncoded && !data.taxonomyFile)}<TypedLabels file={data.taxonomyFile} />{/if}
</Panel>

<style>
  ul {
    padding-left: 1.1rem;
  }
</style>
