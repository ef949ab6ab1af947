<!-- @component The text's words, each tinted by its share at the chosen node. A click strikes one out. -->
<script lang="ts">
  import { signed } from "../../frame/format";
  import type { Trace } from "./jobs";

  let { trace, struck = $bindable() }: { trace: Trace; struck: readonly number[] } = $props();
  const MOST_WORDS = 300;

  const shares = $derived(new Map(trace.words.map(({ start }, index) => [start, trace.arithmetic?.shares[index]])));

  function tint(share = 0): string {
    const strength = Math.min(1, Math.abs(share)) * 42;
    return `color-mix(in srgb, var(--series-${share < 0 ? 2 : 1}) ${strength}%, var(--well))`;
  }

  function toggle(index: number) {
    struck = struck.includes(index) ? struck.filter((other) => other !== index) : [...struck, index];
  }
</script>

<div role="group" aria-label="Words: press one to strike it out">
  {#each trace.written.slice(0, MOST_WORDS) as { text, start, known, readAs }, index (index)}
    {const share = $derived(shares.get(start))}
    <button
      aria-pressed={struck.includes(index)}
      title={readAs
        ? `Read as “${readAs}”`
        : known
          ? "Strike it out, or put it back"
          : "The model does not know this word"}
      style:background={tint(share)}
      onclick={() => toggle(index)}
    >
      <span class={{ unknown: !known }}>{text}</span>
      {#if share !== undefined}<small>{signed(share)}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 18rem;
    flex-wrap: wrap;
    gap: 0.15rem;
    max-height: 5.3rem;
    overflow-y: auto;
  }

  button {
    min-height: 1.6rem;
    padding: 0 0.3rem;
    border-color: transparent;
    outline-offset: -2px;
    font-size: 0.9375rem;
  }

  button:hover {
    border-color: var(--edge);
  }

  small {
    font-size: 0.75rem;
    font-weight: 400;
  }

  .unknown {
    text-decoration: underline dotted;
  }

  [aria-pressed="true"] span {
    color: var(--muted);
    text-decoration: line-through 2px var(--against);
  }
</style>
