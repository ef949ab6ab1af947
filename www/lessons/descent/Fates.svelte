<script lang="ts">
  import type { Fate } from "tagfall/teach";
  import Icon from "../../controls/Icon.svelte";
  import { tellFate } from "./wording";

  interface Props {
    heading: string;
    fates: Fate[];
    shown: Fate | undefined;
    onchoose: (id: string) => void;
  }

  const { heading, fates, shown, onchoose }: Props = $props();
</script>

<p class="eyebrow">{heading}</p>
<ol aria-label={heading}>
  {#each fates as fate, index (index)}
    {const isFound = $derived(fate.ending === "given")}
    <li>
      <button class="entry" aria-pressed={fate === shown} onclick={() => onchoose(fate.id)}>
        <span style:color="var({isFound ? '--good' : '--against'})"><Icon name={isFound ? "check" : "cross"} /></span>
        <b>{fate.name}</b>
        <span class="story">{tellFate(fate)}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  .entry {
    grid-template-columns: auto minmax(0, 1fr);
    padding-block: 0.45rem;
  }

  [aria-pressed="true"] {
    background: var(--well);
  }

  .story {
    grid-column: 2;
    color: var(--muted);
  }
</style>
