<!-- @component Takes a person's labels for one text: from the model's candidates, or by a search. -->
<script lang="ts">
  import type { Input, Tag } from "tagfall";
  import { percent } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import { branchOf } from "../state/project";
  import { keyOfText } from "../state/text";
  import Desk from "./Desk.svelte";
  import LabelSearch from "./LabelSearch.svelte";

  interface Props {
    label: string;
    text: Input;
    candidates: Tag[];
    /** A text has one label at most, so choosing it is the whole decision. */
    isSingle: boolean;
    search: (query: string) => Promise<Tag[]>;
    ondecide: (labels: string[]) => void;
    onskip?: () => void;
    onundo?: () => void;
  }

  const { label, text, candidates, isSingle, search, ondecide, onskip, onundo }: Props = $props();

  let desk = $state<Desk>();
  let finder = $state<LabelSearch>();
  const key = $derived(keyOfText(text));
  /** The labels ticked so far. They start afresh with each text. */
  let picked = $derived.by((): Tag[] => (void key, []));
  const options = $derived(
    [...candidates, ...picked].filter((tag, at, all) => all.findIndex(({ id }) => id === tag.id) === at),
  );
  const isPicked = (tag: Tag) => picked.some(({ id }) => id === tag.id);

  export function focus() {
    desk?.focus();
  }

  function act(action?: () => void) {
    focus();
    action?.();
  }

  const decide = (tags: Tag[]) => act(() => ondecide(tags.map(({ id }) => id)));

  function choose(tag: Tag) {
    if (isSingle) return decide([tag]);
    picked = isPicked(tag) ? picked.filter(({ id }) => id !== tag.id) : [...picked, tag];
    focus();
  }

  const keys = $derived({
    ...Object.fromEntries(options.slice(0, 9).map((tag, index) => [index + 1, () => choose(tag)])),
    enter: picked.length > 0 ? () => decide(picked) : undefined,
    "/": () => finder?.focus(),
    0: () => decide([]),
    arrowright: onskip,
    arrowleft: onundo,
  });
</script>

<!-- No key is a letter, so that typing a label’s name only ever searches. -->
<Desk {label} {text} {keys} ontype={() => finder?.focus()} bind:this={desk}>
  {#each options as tag, index (tag.id)}
    <button class="option" aria-pressed={isSingle ? undefined : isPicked(tag)} onclick={() => choose(tag)}>
      <kbd>{index + 1}</kbd>
      <span><LabelName label={tag} /> <small class="note">{branchOf(tag)}</small></span>
      {#if index < candidates.length && tag.score > 0}<b>{percent(tag.score)}</b>{/if}
    </button>
  {:else}
    <p class="note">No label is suggested. Use the box below to find one, or to make a new one.</p>
  {/each}
  <LabelSearch {search} onchoose={choose} onleave={focus} bind:this={finder} />
  <div class="row">
    {#if !isSingle}
      <button class="primary" disabled={picked.length === 0} onclick={() => decide(picked)}>
        <kbd>Enter</kbd> Done
      </button>
    {/if}
    <button onclick={() => decide([])}><kbd>0</kbd> No label fits</button>
    {#if onskip}<button onclick={() => act(onskip)}><kbd>→</kbd> Skip</button>{/if}
    <button disabled={!onundo} onclick={() => act(onundo)}><kbd>←</kbd> Undo</button>
  </div>
</Desk>

<style>
  .option {
    justify-content: start;
    gap: 0.6rem;
    font-weight: 450;
    text-align: left;
  }

  .option span {
    flex: 1;
  }

  .option[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0.3rem 0 var(--accent);
  }

  small {
    margin-left: 0.4rem;
    font-size: 0.75rem;
  }

  @media (max-width: 40rem) {
    small {
      display: none;
    }
  }
</style>
