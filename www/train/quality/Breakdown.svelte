<script lang="ts">
  import type { Evaluation } from "tagfall/train";
  import Bar from "../../chart/Bar.svelte";
  import { percent } from "../../frame/format";

  const { evaluation }: { evaluation: Evaluation } = $props();

  const MOST_LEVELS = 6;
  const BANDS: Record<string, string> = { common: "100 or more", middling: "10 to 99", rare: "1 to 9", unseen: "None" };
  const bands = $derived(evaluation.bands.filter(({ truths }) => truths > 0));
</script>

{#snippet bar(name: string, share: number)}
  <span>{name}</span> <Bar value={share} /> <b class="numeric">{percent(share)}</b>
{/snippet}

<p class="note">True labels that it found, by how many records the label has</p>
<div class="bars">
  {#each bands as { name, scores } (name)}{@render bar(BANDS[name] ?? name, scores.recall)}{/each}
</div>
{#if evaluation.levels.length > 1}
  <p class="note">First choice in the right branch, level by level</p>
  <div class="bars">
    {#each evaluation.levels.slice(0, MOST_LEVELS) as { level, accuracy } (level)}{@render bar(
        `Level ${level}`,
        accuracy,
      )}{/each}
  </div>
{/if}

<style>
  .bars {
    display: grid;
    grid-template-columns: 6rem 1fr 2.75rem;
    align-items: center;
    gap: 0.3rem 0.6rem;
    font-size: 0.875rem;
  }
</style>
