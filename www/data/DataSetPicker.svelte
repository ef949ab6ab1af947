<script lang="ts">
  import Choice from "../controls/Choice.svelte";
  import type { DataSetChoice } from "./choice.svelte";

  /** `onchange` is the moment to clear settings that belong to the old data, such as a chosen label. */
  const { choice, onchange }: { choice: DataSetChoice; onchange?: () => void } = $props();

  function choose(id: string) {
    choice.current = choice.options.find((dataSet) => dataSet.id === id) ?? choice.current;
    onchange?.();
  }
</script>

<div>
  <Choice
    label="Data"
    inline
    options={choice.options.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={() => choice.current.id, choose}
  />
  {#if choice.isMissing}
    <p class="note">This link is about data that is not open in this tab, so a sample stands in.</p>
  {/if}
</div>

<style>
  p {
    margin: 0.25rem 0 0;
  }
</style>
