<!-- @component Which columns of a file without labels are its text. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ReadOptions, Source } from "tagfall/train";
  import FileOptions from "./FileOptions.svelte";
  import LeftOut from "./LeftOut.svelte";

  interface Props {
    reading: ReadOptions;
    source?: Source;
    /** Missing when the file could not be read. */
    textColumns?: string[];
    /** The text columns that the model was trained on. */
    fields?: string[];
    onchange: (reading: ReadOptions) => void;
    children?: Snippet;
  }

  const { reading, source, textColumns, fields = [], onchange, children }: Props = $props();

  // It does not close by itself, since a second column may follow the first.
  let isOpen = $state(false);
  $effect(() => {
    if (!textColumns) isOpen = true;
  });

  function toggle(column: string) {
    const chosen = source?.columns.filter((other) => (other === column) !== (textColumns?.includes(other) ?? false));
    onchange({ ...reading, textColumns: chosen });
  }
</script>

{#if source}<LeftOut {source} />{/if}
<details bind:open={isOpen}>
  <summary>{textColumns ? `The text is in “${textColumns.join("” and “")}”` : "Choose the text"}</summary>
  <div class="row" role="group" aria-label="Text columns">
    {#each source?.columns ?? [] as column (column)}
      <button class="chip" aria-pressed={textColumns?.includes(column) ?? false} onclick={() => toggle(column)}>
        {column}
      </button>
    {/each}
  </div>
  {#if fields.length > 1 && textColumns?.length === fields.length && textColumns.some((column) => !fields.includes(column))}
    <p class="row note">
      {textColumns.map((column, at) => `“${column}” is read as “${fields[at] ?? ""}”.`).join(" ")}
      {#if textColumns.every((column) => !fields.includes(column))}
        <button onclick={() => onchange({ ...reading, textColumns: textColumns.toReversed() })}>Swap them</button>
      {/if}
    </p>
  {/if}
  <div class="fields"><FileOptions {source} {reading} {onchange} /></div>
  {@render children?.()}
</details>
