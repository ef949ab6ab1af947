<script lang="ts">
  import Legend from "../../chart/Legend.svelte";

  const { tag, note = "" }: { tag: string; note?: string } = $props();
</script>

<div class="row">
  <Legend
    items={[
      { label: tag, colour: "var(--series-1)" },
      { label: "something else", colour: "var(--series-2)", mark: "diamond" },
    ]}
  />
  <span class="note">{note}</span>
</div>

<style>
  .row {
    gap: 0 1.25rem;
  }

  .note {
    font-size: 0.8125rem;
  }
</style>
