<script lang="ts">
  import type { PrimerText } from "tagfall/teach";
  import Switch from "../../controls/Switch.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { counted } from "../../frame/format";
  import { bagOf, tellBags } from "./captions";
  import { LONGEST_TEXT } from "./documents";
  import KindsLegend from "./KindsLegend.svelte";
  import Mark from "./Mark.svelte";
  import type { Settings, Studied } from "./state.svelte";

  const { studied, training, settings }: { studied: Studied; training: PrimerText[]; settings: Settings } = $props();

  const wordsOf = (index: number) => studied.documents[index]?.words ?? [];
  const rows = $derived(
    training.flatMap((example, index) =>
      wordsOf(index).map(({ text, stem }) => ({ document: index + 1, word: text, stem, ...example })),
    ),
  );
  const totals = $derived(counted`${rows.length} word[|s] become[s|] ${studied.columns.length} different term[|s]`);
  let pointed = $state<string>();

  function edit(index: number, change: Partial<PrimerText>) {
    settings.documents = training.map((example, at) => (at === index ? { ...example, ...change } : example));
  }
</script>

<Figure
  title="Documents, and their bags of words"
  caption={tellBags(studied)}
  description="{totals}."
  rows={() => parts({ word: rows, total: [{ words: rows.length, terms: studied.columns.length }] })}
>
  {#snippet controls()}
    <Switch label="Trim to stems" bind:checked={settings.stems} />
    <Switch label="Drop stop words" bind:checked={settings.stop} />
    <button class="chip" disabled={!settings.documents} onclick={() => (settings.documents = null)}>Undo edits</button>
  {/snippet}

  {#snippet children(width, height)}
    <div class="row heading">
      <KindsLegend tag={studied.tag} note="Bold terms were trimmed." /> <b data-totals>{totals}</b>
    </div>
    <ol class={{ wide: width > 640 }} style:--row="{Math.min(39, (height - 36) / training.length)}px">
      {#each training as { text, positive }, index (index)}
        <li>
          <button
            class="quiet"
            aria-label="Document {index + 1} deserves the tag"
            aria-pressed={positive}
            title="Change its tag"
            onclick={() => edit(index, { positive: !positive })}
          >
            <Mark {positive} />
          </button>
          <input
            type="text"
            aria-label="Document {index + 1}"
            maxlength={LONGEST_TEXT}
            bind:value={() => text, (typed) => edit(index, { text: typed })}
          />
          <div class="bag">
            {#each bagOf(studied, index) as { text: word, stem }, at (at)}
              {#if stem}
                <span
                  role="presentation"
                  class={{ pointed: stem === pointed, trimmed: stem !== word.toLowerCase() }}
                  onpointerenter={() => (pointed = stem)}
                  onpointerleave={() => (pointed = undefined)}
                >
                  {stem}
                </span>
              {:else}
                <s>{word}</s>
              {/if}
            {/each}
          </div>
        </li>
      {/each}
    </ol>
  {/snippet}
</Figure>

<style>
  .heading {
    justify-content: space-between;
    font-size: 0.9375rem;
  }

  ol {
    display: grid;
    gap: 0.6rem;
    margin: 0.4rem 0 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.2rem 0.4rem;
  }

  .bag {
    display: flex;
    flex-wrap: wrap;
    grid-column: -2;
    gap: 0.2rem;
    font-size: 0.875rem;
  }

  .wide {
    gap: 2px;
  }

  .wide :is(button, input) {
    height: max(1.55rem, var(--row) - 2px);
    min-height: 0;
    padding-block: 0;
  }

  .wide li {
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1.15fr);
    column-gap: 0.7rem;
  }

  input {
    border-color: var(--line);
    border-bottom-color: var(--edge);
  }

  span,
  s {
    padding: 0.05rem 0.4rem;
    border-radius: 0.35rem;
  }

  span {
    background: var(--well);
  }

  s {
    color: var(--muted);
  }

  .trimmed {
    background: var(--manila);
    font-weight: 600;
  }

  .pointed {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
