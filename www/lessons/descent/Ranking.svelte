<!-- @component Every child that was scored at one level, best first. -->
<script lang="ts">
  import Bar from "../../chart/Bar.svelte";
  import { count, digitsApart } from "../../frame/format";
  import type { Scored } from "./picture";

  const { branches, onselect }: { branches: Scored[]; onselect: (node: number) => void } = $props();
  const PAGE = 30;

  // Another level starts again with one page.
  let shown = $derived(Math.min(PAGE, branches.length));
  /** The last branch that was kept must not look equal to the first that was cut, unless it is. */
  const digits = $derived.by(() => {
    const [kept, cut] = [branches.findLast(({ kept, leaf }) => kept && !leaf), branches.find(({ kept }) => !kept)];
    return kept && cut ? digitsApart(kept.pathScore, cut.pathScore) : 2;
  });
  const outcome = ({ kept, leaf }: Scored) => (!kept ? "cut" : leaf ? "label" : "kept");
  const COLOURS = { kept: "var(--series-1)", label: "var(--manila-edge)", cut: "var(--edge)" };
</script>

<p class="eyebrow">Level {branches[0]?.level} · path scores</p>
<ol aria-label="Children scored">
  {#each branches.slice(0, shown) as branch (branch.node)}
    <li>
      <button class={["entry", outcome(branch)]} title={branch.title} onclick={() => onselect(branch.node)}>
        <span class="title">{branch.title}</span>
        <span class="outcome">{outcome(branch)}</span>
        <Bar value={branch.pathScore} colour={COLOURS[outcome(branch)]} />
        <span class="numeric">{branch.pathScore.toFixed(digits)}</span>
      </button>
    </li>
  {/each}
</ol>
{#if shown < branches.length}
  <button class="quiet unsaved" onclick={() => (shown += 4 * PAGE)}>{count(branches.length - shown)} more…</button>
{/if}

<style>
  .entry {
    --bar-height: 0.3rem;
    grid-template-columns: minmax(0, 1fr) 2.2rem;
  }

  .title {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .outcome,
  .numeric {
    font-size: 0.75rem;
    line-height: 1;
    text-align: right;
  }

  .kept {
    font-weight: 600;
  }

  .kept .outcome {
    color: var(--accent);
  }

  .cut {
    color: var(--muted);
  }
</style>
