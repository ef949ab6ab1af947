<script lang="ts">
  import Icon from "../../controls/Icon.svelte";
  import { samples } from "../../data/samples";
  import { fileSize, messageOf, plural } from "../../frame/format";
  import type { Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import type { DataSummary } from "../jobs/data";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import Panels from "../parts/Panels.svelte";
  import { changeData } from "../state/actions.svelte";
  import { type Data, hasData, readingOf } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import { addFiles, mayEmpty, seemsTaxonomy, useSample } from "./add";
  import Preview from "./Preview.svelte";
  import SavedWork from "./SavedWork.svelte";
  import TaxonomyPanel from "./TaxonomyPanel.svelte";

  const { reading }: { reading: Task<Data, DataSummary> } = $props();
  const { data } = $derived(workspace.project);
  const result = $derived(hasData(data) && reading.status !== "cancelled" ? reading.result : undefined);
  const misplaced = $derived(
    data.taxonomyFile || data.folder !== undefined
      ? undefined
      : data.files.find((file, index) => seemsTaxonomy(file, result?.starts[index]?.source?.columns)),
  );
  let problem = $state("");

  function keepOnly(files: File[]) {
    const own = Object.entries(data.ownReadings ?? {}).filter(([name]) =>
      files.slice(1).some((file) => file.name === name),
    );
    const reading = files[0] ? readingOf(data, files[0]) : {};
    changeData({
      files,
      folder: undefined,
      reading,
      ownReadings: own.length > 0 ? Object.fromEntries(own) : undefined,
    });
  }

  async function remove(files: File[]) {
    if (files.length < data.files.length || (await mayEmpty()))
      keepOnly(data.files.filter((file) => !files.includes(file)));
  }

  function useAsTaxonomy(taxonomyFile: File) {
    keepOnly(data.files.filter((file) => file !== taxonomyFile));
    changeData({ taxonomyFile, taxonomyReading: {} });
  }
</script>

<Panels>
  {#if !hasData(data)}
    <Panel title="Your records" wide>
      <DropZone label="Choose files" many large onpick={addFiles}>
        <p><b>Drop a spreadsheet here</b>, with a column of text and a column of labels.</p>
        <p class="note">
          Excel, LibreOffice, CSV, JSON, fastText, PubMed, Annif or svmlight; or a folder with a folder for each label.
        </p>
      </DropZone>
      <div class="row">
        <span class="note">No file at hand? Try a sample:</span>
        {#each samples as sample (sample.id)}
          <button
            class="chip"
            onclick={() => useSample(sample).catch((error: unknown) => (problem = messageOf(error)))}
          >
            {sample.name}
          </button>
        {/each}
      </div>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </Panel>
  {:else}
    <Panel title="What was understood" wide>
      <TaskStatus task={reading} label="Reading" />
      {#if misplaced}
        <p class="row advice">
          <span>“{misplaced.name}” looks like a list of labels, and not like labelled records.</span>
          <button onclick={() => useAsTaxonomy(misplaced)}>Use it as the taxonomy</button>
        </p>
      {/if}
      {#if data.taxonomyFile && result?.problem?.startsWith(data.taxonomyFile.name)}
        <p class="advice">The taxonomy cannot be read yet: see below.</p>
      {:else if result?.problem}<p class="problem" role="alert">{result.problem}</p>{/if}
      {#if data.files.length === 0}
        <p>There are no labelled records, so the model will learn from the taxonomy’s names alone.</p>
      {:else if result}
        <Preview reading={result} isFresh={reading.status === "done"} />
      {/if}
    </Panel>
    <Panel title="Labelled files" wide={data.taxonomyFile !== undefined}>
      <div class="row">
        {#if data.folder !== undefined}
          <button class="chip" onclick={() => remove(data.files)}>
            <span class="visually-hidden">Remove</span>
            {data.folder}/ · {plural(data.files.length, "file")}
            <Icon name="cross" />
          </button>
        {:else}
          {#each data.files as file (file)}
            <button class="chip" onclick={() => remove([file])}>
              <span class="visually-hidden">Remove</span>
              {file.name} · {fileSize(file.size)}
              <Icon name="cross" />
            </button>
          {/each}
        {/if}
      </div>
      <DropZone label="Add files" many onpick={addFiles}>
        <p class="note">
          {data.files.length > 0 ? "Several files can train one model." : "Even a few hundred records help."}
        </p>
      </DropZone>
    </Panel>
  {/if}
  <TaxonomyPanel reading={result} />
  {#if !hasData(data)}<SavedWork />{/if}
</Panels>

<style>
  .chip {
    position: relative;
    overflow-wrap: anywhere;
  }
</style>
