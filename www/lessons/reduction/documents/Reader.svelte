<!-- @component One document, and what the current step does with it. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { shorten } from "../../../frame/format";
  import type { Documents } from "../jobs";
  import { groupOf, Step } from "./picture";
  import { tellDocument } from "./wording";

  interface Props {
    documents: Documents;
    step: number;
    chosen: number;
    onchoose: (document: number) => void;
  }

  const { documents, step, chosen, onchoose }: Props = $props();
  const MOST_WORDS = 16;
  const MOST_MATES = 3;

  const { trace, texts, names } = $derived(documents);
  const document = $derived(trace.documents[chosen]);
  const weights = $derived(document?.vector.toSorted((a, b) => b[1] - a[1]).slice(0, MOST_WORDS) ?? []);
  const selected = $derived(new Set(trace.selected.map(([feature]) => feature)));
  const mates = $derived(groupOf(trace, chosen)?.members.filter((member) => member !== chosen) ?? []);
  const turn = (by: number) => {
    onchoose((chosen + by + texts.length) % texts.length);
  };
</script>

<section aria-label="The ringed document">
  <header>
    <span class="eyebrow">Document {chosen + 1}</span>
    <span class="unsaved">
      <button class="quiet" aria-label="Previous document" onclick={turn.bind(null, -1)}><Icon name="left" /></button>
      <button class="quiet" aria-label="Next document" onclick={turn.bind(null, 1)}><Icon name="right" /></button>
    </span>
  </header>
  <p class="text">{shorten(texts[chosen] ?? "", 400)}</p>
  <p class="note">{document?.labels.map((label) => names[label]).join("; ")}</p>

  {#if step === Step.scale || step === Step.select}
    <ul class="words">
      {#each weights as [feature, weight] (feature)}
        <li>
          {#if step === Step.select && !selected.has(feature)}
            <s>{trace.words[feature]}</s>
          {:else}
            {trace.words[feature]}
            {#if step === Step.scale}<b>{weight.toFixed(2)}</b>{/if}
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if step === Step.select}
    <p class="note">
      The best of all: {trace.selected
        .slice(0, 10)
        .map(([feature]) => trace.words[feature])
        .join(", ")}.
    </p>
  {/if}
  <p>{tellDocument(trace, chosen, step)}</p>
  {#if (step === Step.group || step === Step.represent) && mates.length > 0}
    <ul class="mates" aria-label="Others in its group">
      {#each mates.slice(0, MOST_MATES) as mate (mate)}<li>{shorten(texts[mate] ?? "", 110)}</li>{/each}
      {#if mates.length > MOST_MATES}<li>and {mates.length - MOST_MATES} more</li>{/if}
    </ul>
  {/if}
</section>

<style>
  section {
    border-top: 1px solid var(--line);
    font-size: 0.8125rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  p,
  ul {
    margin: 0 0 0.4rem;
    padding: 0;
    list-style: none;
  }

  .note {
    font-size: inherit;
  }

  .text {
    font-size: 0.875rem;
    font-weight: 600;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .words li {
    padding: 0.1rem 0.4rem;
    border-radius: 0.35rem;
    background: var(--accent-soft);
  }

  .words li:has(s) {
    background: var(--well);
    color: var(--muted);
  }

  .mates li {
    margin-bottom: 0.25rem;
    padding-left: 0.5rem;
    border-left: 3px solid var(--line);
    color: var(--muted);
  }
</style>
