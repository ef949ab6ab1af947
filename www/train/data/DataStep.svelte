<script lang="ts">
  import Icon from "../../controls/Icon.svelte";
  import { samples } from "../../data/samples";
  import { fileSize, plural } from "../../frame/format";
  import type { Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { messageOf } from "../../task/message";
  import type { DataSummary } from "../jobs/data";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import Panels from "../parts/Panels.svelte";
  import { changeData } from "../state/actions.svelte";
  import { type Data, hasData, readingOf } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import { addFiles, addUncoded, mayEmpty, seemsTaxonomy, setUncoded, useSample } from "./add";
  import Preview from "./Preview.svelte";
  import SavedWork from "./SavedWork.svelte";
  import TaxonomyPanel from "./TaxonomyPanel.svelte";
  import UncodedPanel from "./UncodedPanel.svelte";

  const { reading }: { reading: Task<Data, DataSummary> } = $props();
  const { data } = $derived(workspace.project);
  const hasSaved = $derived(workspace.saved.length > 0);
  const result = $derived(hasData(data) && reading.status !== "cancelled" ? reading.result : undefined);
  const misplaced = $derived(
    data.taxonomyFile || data.folder !== undefined
      ? undefined
      : data.files.find((file, index) => seemsTaxonomy(file, result?.starts[index]?.source?.columns)),
  );
  /** The one file, if it may be one that is uncoded in whole or in part. */
  const codable = $derived(data.files.length === 1 && data.folder === undefined && !data.uncoded && !misplaced);
  const unlabelled = $derived(result?.understood?.reports[0]?.withoutLabels ?? 0);
  /** Where nearly every row has a label of its own, some other column was taken for the labels. */
  const seemsUncoded = $derived(
    result?.problem !== undefined ||
      (result?.understood?.tail?.labels ?? 0) > 0.9 * (result?.understood?.documents ?? 0),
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
    if (files.length < data.files.length || data.uncoded || (await mayEmpty()))
      keepOnly(data.files.filter((file) => !files.includes(file)));
  }

  /** A file that has some labels stays among the labelled ones. */
  function codeFile() {
    const [[file], { format, encoding, delimiter, header, sheet, textColumns }] = [data.files, data.reading];
    const report = seemsUncoded ? undefined : result?.understood?.reports[0];
    if (!file) return;
    if (!report) keepOnly([]);
    const reading = { format, encoding, delimiter, header, sheet, textColumns: report?.textColumns ?? textColumns };
    setUncoded({ file, reading });
  }

  function useAsTaxonomy(taxonomyFile: File) {
    keepOnly(data.files.filter((file) => file !== taxonomyFile));
    changeData({ taxonomyFile, taxonomyReading: {} });
  }
</script>

<Panels>
  <!-- Whoever comes back must see at once that their work is still here. -->
  {#if !hasData(data) && hasSaved}<SavedWork wide />{/if}
  {#if data.uncoded}<UncodedPanel data={{ ...data, uncoded: data.uncoded }} />{/if}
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
  {:else if data.files.length > 0 || !data.uncoded}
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
      {#if codable && (seemsUncoded || unlabelled > 0)}
        <p class="row advice">
          <span>
            {seemsUncoded ? "Has this file no labels yet?" : `It has ${plural(unlabelled, "row")} without a label.`}
            Tagfall can pick the rows that are most worth coding, and learn as you go.
          </span>
          <button onclick={codeFile}>{seemsUncoded ? "Code it from nothing" : "Code the rest"}</button>
        </p>
      {/if}
      {#if data.files.length === 0}
        <p>There are no labelled records, so the model will learn from the taxonomy’s names alone.</p>
      {:else if result}
        <Preview reading={result} isFresh={reading.status === "done"} />
      {/if}
    </Panel>
  {/if}
  {#if data.uncoded && data.files.length === 0}<TaxonomyPanel reading={result} />{/if}
  {#if hasData(data)}
    <Panel title="Labelled files{data.files.length === 0 && data.uncoded ? ' (optional)' : ''}">
      <div class="row" hidden={data.files.length === 0}>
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
  {#if !data.uncoded}
    <Panel title={data.files.length > 0 ? "More to code (optional)" : "Nothing coded yet?"}>
      <DropZone label="Choose an uncoded file" onpick={addUncoded}>
        <p class="note">
          Tagfall picks the rows that are most worth coding, learns as you go, and says when it can do the rest.
        </p>
      </DropZone>
    </Panel>
  {/if}
  {#if !data.uncoded || data.files.length > 0}<TaxonomyPanel reading={result} />{/if}
  {#if !hasData(data) && !hasSaved}<SavedWork wide />{/if}
</Panels>

<style>
  [hidden] {
    display: none;
  }

  .chip {
    position: relative;
    overflow-wrap: anywhere;
  }
</style>
