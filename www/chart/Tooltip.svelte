<!-- @component A note beside a point, given in pixels. It stays within a picture of the given width. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { x, y, within, children }: { x: number; y: number; within: number; children: Snippet } = $props();
  const GAP = 12;

  let width = $state(0);
  let height = $state(0);
  const left = $derived(Math.max(0, Math.min(x - width / 2, within - width)));
  const top = $derived(y - height - GAP < 0 ? y + GAP : y - height - GAP);
</script>

<div class="card unsaved" style:translate="{left}px {top}px" bind:offsetWidth={width} bind:offsetHeight={height}>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 2;
    width: max-content;
    max-width: min(18rem, 100%);
    padding: 0.35rem 0.6rem;
    border-radius: 0.5rem;
    font-size: 0.8125rem;
    line-height: 1.35;
    pointer-events: none;
  }
</style>
