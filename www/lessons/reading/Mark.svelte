<!-- @component Whether a document deserves the tag: a disc if so, and a diamond if not. -->
<script lang="ts">
  const { positive }: { positive: boolean } = $props();
</script>

<svg width="14" height="14" role="img" aria-label={positive ? "deserves the tag" : "does not deserve the tag"}>
  {#if positive}
    <circle cx="7" cy="7" r="5.5" fill="var(--series-1)" />
  {:else}
    <path d="M7 .5l6.5 6.5-6.5 6.5-6.5-6.5z" fill="var(--series-2)" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
