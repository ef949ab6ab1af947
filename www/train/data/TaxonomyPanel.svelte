<script lang="ts">
  import type { Hierarchy } from "tagfall/train";
  import Icon from "../../controls/Icon.svelte";
  import Select from "../../controls/Select.svelte";
  import { plural } from "../../frame/format";
  import type { Understanding } from "../jobs/data";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import { changeData } from "../state/actions.svelte";
  import { workspace } from "../state/workspace.svelte";
  import { setTaxonomy } from "./add";

  const { understood }: { understood?: Understanding } = $props();

  const HIERARCHIES: { value: Hierarchy; label: string }[] = [
    { value: "none", label: "No hierarchy" },
    { value: "paths", label: "Paths, such as A > B > C" },
    { value: "prefixes", label: "Codes: 5314 lies under 531" },
    { value: "levels", label: "A label column for each level" },
  ];

  const { data } = $derived(workspace.project);
  const report = $derived(understood?.taxonomyReport);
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
    {#if report && report.languages.length > 1}
      <Select
        label="Language of the names"
        options={report.languages.toSorted().map((code) => ({ value: code, label: code }))}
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
  <DropZone label="Choose a taxonomy" onpick={setTaxonomy}>
    <p class="note">
      Your labels’ names and parents help a good deal, and can train a model on their own: a table of <code>
        id, parent, name
      </code>, paths, SKOS or MeSH.
    </p>
  </DropZone>
</Panel>
