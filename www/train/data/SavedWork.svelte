<script lang="ts">
  import DropZone from "../parts/DropZone.svelte";
  import Panel from "../parts/Panel.svelte";
  import type { Entry } from "../state/store";
  import { workspace } from "../state/workspace.svelte";
  import { openWork } from "./add";

  const { wide = false }: { wide?: boolean } = $props();

  const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

  function remove({ id, name }: Entry) {
    if (confirm(`Delete “${name}”, with its files, model and corrections, from this browser?`))
      void workspace.remove(id);
  }
</script>

<Panel title="Saved in this browser" {wide}>
  {#if workspace.saved.length === 0}
    <p class="note">
      Nothing yet. Your files, model and corrections will be kept here, on this device, until you delete them.
    </p>
  {:else}
    <ul>
      {#each workspace.saved as entry (entry.id)}
        <li class="row">
          <span><b>{entry.name}</b> <span class="note">{when.format(entry.savedAt)}</span></span>
          {#if entry.id !== workspace.id}
            <button aria-label="Open {entry.name}" onclick={() => workspace.open(entry.id)}>Open</button>
          {/if}
          <button aria-label="Delete {entry.name}" onclick={() => remove(entry)}>Delete</button>
        </li>
      {/each}
    </ul>
  {/if}
  <DropZone label="Open a work file" onpick={openWork}>
    <p class="note">Work that was saved as a file, here or on another machine.</p>
  </DropZone>
</Panel>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    padding: 0;
  }

  li .note {
    white-space: nowrap;
  }

  li > span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
