<script lang="ts">
  import { Session } from "tagfall/train";
  import Icon from "../../controls/Icon.svelte";
  import { download } from "../../frame/download";
  import { plural, shorten } from "../../frame/format";
  import { readDecisions } from "../jobs/corrections";
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import Scroller from "../parts/Scroller.svelte";
  import { decideMany, spell, withdrawCorrection } from "../state/decide";
  import type { Picked } from "../state/files";
  import { type Correction, keyOfRecord } from "../state/history";
  import type { TrainedModel } from "../state/project";
  import { inOneLine, keyOfText, plainKeyOf } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import { listOf } from "./needs";

  const { model }: { model: TrainedModel } = $props();

  const SHOWN = 100;
  const { corrections } = $derived(workspace.project);

  function save() {
    const { title, extension, content } = listOf(workspace.project, "corrections", corrections);
    download(title, extension, content());
  }

  /** Rows that share a decision may spell its text in other ways, and list its labels in another order. */
  const alike = ({ text, labels }: Correction) => ({
    text: plainKeyOf(text),
    labels: labels.map((label) => label.toLowerCase()).sort(),
  });

  async function load({ files: [file] }: Picked) {
    if (!file) return;
    const session = new Session();
    const reading = readDecisions({ file, model, project: workspace.project }, { session });
    const { edits, recorded, isTaggedFile } = await reading.finally(() => session.dispose());
    // What this work has ever decided is no news, even if it has been changed since.
    const past = workspace.history.flatMap(({ changes }) => changes.filter((change) => change.kind === "correction"));
    const known = new Set(past.map((correction) => keyOfRecord(alike(correction))));
    const news = [...recorded.filter((correction) => !known.has(keyOfRecord(alike(correction)))), ...edits];
    const note = isTaggedFile ? "Only the rows whose tags were edited are taken from a tagged file." : "";
    const changes = news.map((correction) => ({ kind: "correction" as const, ...correction }));
    await decideMany(`Load “${file.name}”`, changes, { note });
  }

  function clear() {
    void decideMany(
      "Delete all corrections",
      corrections.map(({ text }) => ({ kind: "withdrawal", text })),
    );
  }
</script>

<Panel title="Your corrections">
  <p class="note">They overrule the model when a file is tagged, and it learns from them when you retrain.</p>
  {#if corrections.length > 0}
    <details>
      <summary>{plural(corrections.length, "correction")}, latest first</summary>
      <Scroller label="The latest corrections">
        <tbody>
          {#each corrections.slice(-SHOWN).reverse() as { text, labels } (keyOfText(text))}
            <tr>
              <td>{shorten(inOneLine(text), 80)}</td>
              <td>{spell(labels)}</td>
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
    <p class="note">Corrections that you downloaded, or a tagged file whose “tag” column you have edited.</p>
  </DropZone>
</Panel>
