<!-- @component Fills the window. For a presenter, a screen larger than 1280×720 shows the same picture, enlarged. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import { route } from "../shell/route.svelte";

  const { children }: { children: Snippet } = $props();
  const fits = $derived(Math.min((innerWidth.current ?? 0) / 1280, (innerHeight.current ?? 0) / 720));
</script>

<div
  class={{ bare: route.isBare, presenting: route.presenting }}
  style:--enlarged={route.presenting ? Math.max(1, fits) : 1}
>
  {@render children()}
</div>

<style>
  .bare {
    position: fixed;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column;
    width: calc(100% / var(--enlarged));
    height: calc(100% / var(--enlarged));
    background: var(--card);
    scale: var(--enlarged);
    transform-origin: 0 0;
  }

  :global(html):has(.presenting) {
    font-size: 100%;
  }
</style>
