<!-- @component The open work: whether it is saved, and what can be done with the whole of it. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { download } from "../frame/download";
  import { redo, undo } from "./state/decide";
  import { redoable, undoable } from "./state/history";
  import { WORK_ENDING, writeWork } from "./state/workFile";
  import { workspace } from "./state/workspace.svelte";

  const STATUS = { empty: "", saving: "Saving…", saved: "Saved in this browser", unsaved: "Not saved" };
  const { history, project, status } = $derived(workspace);
  const [last, undone] = $derived([undoable(history), redoable(history)?.step]);

  async function save() {
    download(project.name, WORK_ENDING, await writeWork(workspace.work));
  }
</script>

<div class="bar" role="group" aria-label="This work">
  <p><b>{project.name}</b> <span class="note" data-saving>{STATUS[status]}</span></p>
  <div class="row">
    {#if history.length > 0}
      <button disabled={!last} title={last?.title} onclick={() => undo(last)}>Undo</button>
      <button disabled={!undone} title={undone?.title} onclick={redo}>Redo</button>
    {/if}
    <button onclick={save}><Icon name="save" /> Save as a file</button>
    <button onclick={() => workspace.open()}>Start afresh</button>
  </div>
  {#if workspace.mayBeEvicted && status !== "unsaved"}
    <p class="note">The browser may clear this work if it runs short of room. A file is safe.</p>
  {/if}
</div>

<style>
  .bar {
    display: grid;
    justify-items: end;
    gap: 0.3rem;
  }

  p {
    margin: 0;
  }

  b {
    margin-right: 0.3rem;
    overflow-wrap: anywhere;
  }

  @media (max-width: 56rem) {
    .bar {
      justify-items: start;
    }
  }
</style>
