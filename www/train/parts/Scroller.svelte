<!-- @component A table that scrolls within its panel. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach a region in order to scroll it) -->
<div role="region" aria-label={label} tabindex="0"><table>{@render children()}</table></div>

<style>
  div {
    position: relative;
    max-height: 26rem;
    overflow: auto;
    font-size: 0.875rem;
  }
</style>
