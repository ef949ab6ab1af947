<script lang="ts">
  import type { Hierarchy } from "tagfall/train";
  import Icon from "../../controls/Icon.svelte";
  import Select from "../../controls/Select.svelte";
  import { plural } from "../../frame/format";
  import type { DataSummary } from "../jobs/data";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import { changeData } from "../state/actions.svelte";
  import { workspace } from "../state/workspace.svelte";
  import { setTaxonomy } from "./add";

  const { reading }: { reading?: DataSummary } = $props();

  const HIERARCHIES: { value: Hierarchy; label: string }[] = [
    { value: "none", label: "No hierarchy" },
    { value: "paths", label: "Paths, such as A > B > C" },
    { value: "prefixes", label: "Codes: 5314 lies under 531" },
    { value: "levels", label: "A label column for each level" },
  ];

  const { data } = $derived(workspace.project);
  const understood = $derived(reading?.understood);
  const report = $derived(understood?.taxonomyReport);
  const source = $derived(reading?.taxonomySource);

  const languageNames = new Intl.DisplayNames("en", { type: "language" });
  const nameOf = (code: string) => (/^[a-z]{2,3}$/i.test(code) ? languageNames.of(code) : undefined) ?? code;
</script>

<Panel title="Taxonomy (optional)">
  {#if data.taxonomyFile}
    <div class="row">
      <button
        class="chip"
        aria-label="Remove {data.taxonomyFile.name}"
        onclick={() => changeData({ taxonomyFile: undefined })}
      >
        {data.taxonomyFile.name}
        <Icon name="cross" />
      </button>
      {#if report}<span>{plural(report.concepts, "concept")} on {plural(report.levels, "level")}</span>{/if}
    </div>
    {#if source && source.sheets.length > 1}
      <Select
        label="The taxonomy’s sheet"
        options={source.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
        bind:value={() => source.sheet ?? "", (sheet) => changeData({ taxonomyReading: { sheet } })}
      />
    {/if}
    {#if report && report.languages.length > 1}
      <Select
        label="Language of the names"
        options={report.languages.toSorted().map((code) => ({ value: code, label: nameOf(code) }))}
        bind:value={() => report.languages[0] ?? "", (language) => changeData({ taxonomyReading: { language } })}
      />
    {/if}
  {:else if data.files.length > 0}
    <Select
      label="The labels themselves spell out"
      options={HIERARCHIES}
      bind:value={
        () => data.reading.hierarchy ?? understood?.reports[0]?.hierarchy ?? "none",
        (hierarchy) => changeData({ reading: { ...data.reading, hierarchy } })
      }
    />
    {#if understood?.concepts}<p>That makes {plural(understood.concepts, "concept")}.</p>{/if}
  {/if}
  {#if understood?.paths.length}
    <ul class="note" aria-label="Some of its concepts">
      {#each understood.paths as path (path)}<li>{path}</li>{/each}
    </ul>
  {/if}
  {#if !data.taxonomyFile}
    <DropZone label="Choose a taxonomy" onpick={setTaxonomy}>
      <p class="note">
        A list of your labels with their names helps, and can train a model on its own. Give a table of
        <code>id, parent, name</code> and perhaps <code>synonyms</code>; or paths, SKOS or MeSH.
      </p>
    </DropZone>
  {/if}
</Panel>

<style>
  ul {
    padding-left: 1.1rem;
  }
</style>
