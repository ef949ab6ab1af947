<!-- @component A chart as wide as its place, described in words for a reader who cannot see it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { description, children }: { description: string; children: Snippet<[number]> } = $props();
  let width = $state(0);
</script>

<div class="plot" role="img" aria-label={description} bind:clientWidth={width}>
  {#if width > 0}{@render children(width)}{/if}
</div>
