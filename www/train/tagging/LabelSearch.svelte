<!-- @component Finds any label of the taxonomy, or makes a new one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Tag } from "tagfall";
  import LabelName from "../parts/LabelName.svelte";
  import { branchOf } from "../state/project";

  interface Props {
    search: (query: string) => Promise<Tag[]>;
    onchoose: (tag: Tag) => void;
    onleave: () => void;
  }

  const { search, onchoose, onleave }: Props = $props();
  const id = $props.id();

  let input = $state<HTMLElement>();
  let typed = $state("");
  let found = $state.raw({ query: "", tags: [] as Tag[] });
  let active = $state(0);
  const query = $derived(typed.trim());
  const isFresh = $derived(found.query === query);
  const isNew = $derived(
    !found.tags.some((tag) => [tag.id, tag.name].some((name) => name.toLowerCase() === query.toLowerCase())),
  );
  const matches = $derived(
    query && isFresh ? [...found.tags, ...(isNew ? [{ id: query, name: query, score: 1, path: [] }] : [])] : [],
  );
  let latest: Promise<unknown> = Promise.resolve();

  export function focus() {
    input?.focus();
  }

  $effect(() => {
    const asked = query;
    if (!asked) return;
    latest = untrack(() => search(asked)).then((tags) => {
      found = { query: asked, tags };
      // A slip of the finger must not become a label, so making one takes an arrow key.
      active = tags.length > 0 ? 0 : -1;
    });
    // It fails only where the tagging has, which says why; or once the step is left.
    latest = latest.catch(() => {});
  });

  $effect(() => {
    if (matches[active]) document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  });

  function choose(tag?: Tag) {
    if (!tag) return;
    typed = "";
    onchoose(tag);
  }

  async function press(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      active = Math.max(0, Math.min(matches.length - 1, active + step));
    } else if (event.key === "Escape") {
      typed = "";
      onleave();
    } else if (event.key === "Enter" && !event.isComposing) {
      await latest;
      choose(matches[active]);
    }
  }
</script>

<label class="row">
  <kbd aria-hidden="true">/</kbd>
  <input
    type="text"
    role="combobox"
    aria-label="Search all labels"
    placeholder="Search all labels by name or code"
    autocomplete="off"
    spellcheck="false"
    aria-controls={id}
    aria-expanded={matches.length > 0}
    aria-activedescendant={matches[active] ? `${id}-${active}` : undefined}
    bind:this={input}
    bind:value={typed}
    onkeydown={press}
  />
</label>
{#if query && isFresh && found.tags.length === 0}
  <p class="note" role="status">No label matches. Check the spelling, or press ↓ and Enter to make a new one.</p>
{/if}
<ul {id} role="listbox" aria-label="Matching labels" hidden={matches.length === 0}>
  {#each matches as tag, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the box above takes the keys) -->
    <li id="{id}-{index}" role="option" aria-selected={index === active} onclick={() => choose(tag)}>
      {#if index === found.tags.length}
        Make a new label, “{tag.id}”
      {:else}
        <LabelName label={tag} /> <small class="note">{branchOf(tag)}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  label {
    padding-left: 0.9rem;
    font-size: 0.875rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }

  ul {
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
  }

  li {
    padding: 0.35rem 0.85rem;
    border-radius: 0.5rem;
    cursor: pointer;
  }

  small {
    margin-left: 0.4rem;
    font-size: 0.75rem;
  }

  li:hover,
  [aria-selected="true"] {
    background: var(--accent-soft);
  }

  [aria-selected="true"] {
    box-shadow: inset 0.2rem 0 var(--accent);
  }
</style>
