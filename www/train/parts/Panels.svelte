<!-- @component Panels, two abreast where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  @media (min-width: 56rem) {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
