<!-- @component The numbers beside the tree: a chosen node's arithmetic, a level's ranking, or the outcome. -->
<script lang="ts">
  import Arithmetic from "./Arithmetic.svelte";
  import BestTags from "./BestTags.svelte";
  import Fates from "./Fates.svelte";
  import { type Scene, titleOf } from "./picture";
  import Ranking from "./Ranking.svelte";
  import type { Descent } from "./state.svelte";
  import { atLevel } from "./wording";

  const { scene, settings }: { scene: Scene; settings: Descent["settings"] } = $props();
  const { trace, step, scored, fate } = $derived(scene);
  const onselect = (node: number) => (settings.node = node);

  function titleAt(node: number): string {
    const known = scored.get(node) ?? fate?.route.find((stop) => stop.node === node);
    return known ? titleOf(known) : "A node that is now off the route";
  }

  function follow(id: string) {
    settings.label = id === settings.label ? "" : id;
  }
</script>

<div class="inspector">
  {#if trace.arithmetic}
    {const { node } = $derived(trace.arithmetic)}
    <Arithmetic
      arithmetic={trace.arithmetic}
      words={trace.words}
      title={titleAt(node)}
      branch={scored.get(node)}
      isOnlyChild={[...scored.values()].filter(({ parent }) => parent === scored.get(node)?.parent).length === 1}
      onclose={settings.node ? () => onselect(0) : undefined}
    />
  {:else if step > trace.steps.length}
    {#if trace.fates.length > 0}
      {const heading = $derived(settings.chapter === "lost" ? "True labels" : "The label you looked for")}
      <Fates {heading} fates={trace.fates} shown={fate} onchoose={follow} />
    {/if}
    <BestTags {trace} {onselect} />
  {:else if step > 0}
    <Ranking branches={atLevel(scene, step)} {onselect} />
  {:else if trace.steps.length > 0}
    <p class="note">Press play, or step forward. The children that are scored at each level will be listed here.</p>
  {/if}
</div>

<style>
  .inspector {
    font-size: 0.8125rem;
  }

  .inspector :global(ol) {
    margin: 0.3rem 0 0.7rem;
    padding: 0;
    list-style: none;
  }

  .inspector :global(:where(.entry)) {
    display: grid;
    gap: 0.1rem 0.5rem;
    width: 100%;
    padding: 0.2rem 0.35rem;
    border-color: transparent;
    background: none;
    font-size: inherit;
    font-weight: 400;
    text-align: left;
  }

  .inspector :global(.entry:hover) {
    border-color: var(--line);
  }
</style>
