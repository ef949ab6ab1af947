<!-- @component Two square panels: side by side where they fit, and else one above the other. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    width: number;
    height: number;
    first: Snippet<[number]>;
    second: Snippet<[number]>;
  }

  const { width, height, first, second }: Props = $props();
  const GAP = 20;
  const HEADING = 28;
  const size = $derived(Math.floor(width < 520 ? width : Math.min((width - GAP - 1) / 2, height - HEADING)));
</script>

<div class="panels" style:column-gap="{GAP}px">
  <section style:width="{size}px">{@render first(size)}</section>
  <section style:width="{size}px">{@render second(size)}</section>
</div>

<style>
  .panels {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    row-gap: 0.75rem;
  }

  section :global(h3) {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
    margin: 0 0 0.3rem;
    font: 620 1rem/1.3 var(--font-text);
  }

  section :global(.note) {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
