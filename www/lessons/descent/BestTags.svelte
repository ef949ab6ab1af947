<script lang="ts">
  import Bar from "../../chart/Bar.svelte";
  import { percent } from "../../frame/format";
  import Uncalibrated from "../../frame/Uncalibrated.svelte";
  import type { Trace } from "./jobs";

  const { trace, onselect }: { trace: Trace; onselect: (node: number) => void } = $props();
</script>

<p class="eyebrow">Best tags · {trace.calibrated ? "how likely" : "scores"}</p>
{#if !trace.calibrated}<Uncalibrated />{/if}
<ol aria-label="Best tags">
  {#each trace.tags as { node, name, score, path } (node)}
    <li>
      <button class="entry" onclick={() => onselect(node)}>
        <b>{name}</b>
        <b class="numeric">{percent(score)}</b>
        <span class="whole"><Bar value={score} colour="var(--manila-edge)" /></span>
        <span class="whole path">{path.join(" › ")}</span>
      </button>
    </li>
  {:else}
    <li class="note">None.</li>
  {/each}
</ol>

<style>
  .entry {
    --bar-height: 0.35rem;
    grid-template-columns: minmax(0, 1fr) auto;
    row-gap: 0.25rem;
    padding-block: 0.5rem;
  }

  .whole {
    grid-column: 1 / -1;
  }

  .path {
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
