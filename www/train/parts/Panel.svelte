<!-- @component A card with a heading. In a Panels grid, a `wide` one takes the whole row. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, wide = false, children }: { title: string; wide?: boolean; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class={["card", { wide }]} aria-labelledby={id}>
  <h3 {id}>{title}</h3>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
    padding: clamp(0.875rem, 2vw, 1.25rem);
  }

  .wide {
    grid-column: 1 / -1;
  }

  h3,
  section :global(:is(p, ul, pre)) {
    margin: 0;
  }

  section :global(pre) {
    padding: 0.7rem 0.9rem;
    border-radius: 0.6rem;
    background: var(--well);
    font-size: 0.875rem;
    white-space: pre-wrap;
  }

  section :global(summary) {
    padding-block: 0.2rem;
    font-size: 0.875rem;
    font-weight: 550;
    cursor: pointer;
  }

  section :global([data-stat]) {
    margin-bottom: 0.35rem;
  }

  /* A set of controls. */
  section :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12rem, 100%), 1fr));
    gap: 0.6rem 1rem;
    margin-top: 0.4rem;
  }
</style>
