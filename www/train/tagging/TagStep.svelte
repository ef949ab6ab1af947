<script lang="ts">
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import Panels from "../parts/Panels.svelte";
  import { checkSize, copyOf, type Picked } from "../state/files";
  import type { TrainedModel } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import TaggedFile from "./TaggedFile.svelte";
  import TryIt from "./TryIt.svelte";

  const { model }: { model: TrainedModel } = $props();
  const { records } = $derived(workspace.project);
  const hasWords = $derived(!model.report.model.readyVectors);

  async function take({ files: [file] }: Picked) {
    if (!file) return;
    await checkSize([file], "tagfall tag model.tagfall FILE -o tagged.csv");
    workspace.update({ records: { file: await copyOf(file, file.name), reading: {} } });
  }
</script>

<Panels>
  {#if hasWords}<TryIt {model} />{/if}
  <Panel title="Tag a whole file" wide={!hasWords}>
    <DropZone label={records ? "Choose another file" : "Choose a file to tag"} large={!records} onpick={take}>
      <p>{records?.file.name ?? "Drop a spreadsheet, or a text file with a record on each line."}</p>
    </DropZone>
    <p class="note">
      A text that you have corrected, or that your training records agree on, takes that label. The model tags the rest,
      and what it is unsure of comes to you.
    </p>
  </Panel>
  {#if records}
    {#key records.file}<TaggedFile {model} {records} />{/key}
  {/if}
</Panels>
