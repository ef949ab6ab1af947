<script lang="ts">
  import { readCorpus } from "tagfall/train";
  import Icon from "../../controls/Icon.svelte";
  import { download } from "../../frame/download";
  import { plural, shorten } from "../../frame/format";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import Scroller from "../parts/Scroller.svelte";
  import { withdrawCorrection } from "../state/actions.svelte";
  import type { Picked } from "../state/files";
  import { columnsOf, inOneLine, keyOfText } from "../state/text";
  import { workspace } from "../state/workspace.svelte";

  /** The model's text columns. */
  const { fields }: { fields: string[] } = $props();

  const SHOWN = 100;
  const { corrections, name } = $derived(workspace.project);

  /** As JSON, which no spreadsheet alters and which `--corrections` reads. */
  function save() {
    const names = fields.length > 1 ? fields : ["text"];
    const lines = corrections.map(({ text, labels }) => {
      const parts = columnsOf(text);
      return JSON.stringify({
        ...Object.fromEntries(names.map((field, index) => [field, parts[index] ?? ""])),
        labels,
      });
    });
    download(`${name} corrections`, "json", new Blob([`[\n${lines.join(",\n")}\n]\n`], { type: "application/json" }));
  }

  async function load({ files: [file] }: Picked) {
    if (!file) return;
    const { documents } = await readCorpus(file, { modelFields: fields });
    const loaded = new Map(
      documents.filter(({ text }) => text).map(({ text, labels }) => [keyOfText(text), { text, labels }]),
    );
    workspace.update({
      corrections: [...corrections.filter(({ text }) => !loaded.has(keyOfText(text))), ...loaded.values()],
    });
  }

  function clear() {
    if (confirm(`Delete ${plural(corrections.length, "correction")}?`)) workspace.update({ corrections: [] });
  }
</script>

<Panel title="Your corrections">
  <p class="note">They overrule the model when a file is tagged, and it learns from them when you retrain.</p>
  {#if corrections.length > 0}
    <details>
      <summary>{plural(corrections.length, "correction")}, latest first</summary>
      <Scroller label="The latest corrections">
        <tbody>
          {#each corrections.slice(-SHOWN).reverse() as { text, labels = [] } (keyOfText(text))}
            <tr>
              <td>{shorten(inOneLine(text), 80)}</td>
              <td>{labels.join(", ") || "no label"}</td>
              <td><button class="quiet" onclick={() => withdrawCorrection(text)}>Delete</button></td>
            </tr>
          {/each}
        </tbody>
      </Scroller>
    </details>
    <div class="row">
      <button onclick={save}><Icon name="save" /> Download corrections</button>
      <button onclick={clear}>Delete all</button>
    </div>
  {/if}
  <DropZone label="Load corrections" onpick={load}>
    <p class="note">Saved some before? Bring their file back.</p>
  </DropZone>
</Panel>
