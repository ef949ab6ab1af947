<script lang="ts">
  import { liveTask } from "../../task/live.svelte";
  import { jobs } from "./jobs";
  import type { Descent } from "./state.svelte";

  const { descent }: { descent: Descent } = $props();
  const id = $props.id();

  let query = $state("");
  let active = $state(0);
  // svelte-ignore state_referenced_locally (a page has one descent)
  const searching = liveTask(
    jobs.search,
    descent.sessions.quick,
    () => (descent.model && query.trim() ? { model: descent.model, query } : undefined),
    { adjustable: ["query"] },
  );
  const found = $derived(searching.result);

  function choose(index: number) {
    const label = found?.[index];
    if (!label) return;
    Object.assign(descent.settings, { label: label.id, node: 0 });
    descent.step = descent.last;
    query = "";
  }

  function onkeydown(event: KeyboardEvent) {
    const size = found?.length || 1;
    if (event.key === "ArrowDown") active = (active + 1) % size;
    else if (event.key === "ArrowUp") active = (active + size - 1) % size;
    else if (event.key === "Enter") choose(active);
    else return;
    event.preventDefault();
  }
</script>

<div class="search">
  <input
    type="search"
    role="combobox"
    aria-label="Find a label"
    aria-controls={id}
    aria-expanded={Boolean(found?.length)}
    aria-activedescendant={found?.length ? `${id}-${active}` : undefined}
    placeholder="Find a label…"
    autocomplete="off"
    bind:value={query}
    oninput={() => (active = 0)}
    {onkeydown}
  />
  <div class="card" hidden={!found}>
    <div {id} role="listbox" aria-label="Labels" hidden={!found?.length}>
      {#each found ?? [] as label, index (label.id)}
        <button
          id="{id}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === active}
          onpointerdown={(event) => event.preventDefault()}
          onclick={() => choose(index)}
        >
          {label.name}
        </button>
      {/each}
    </div>
    {#if found?.length === 0}<p class="note" role="status">No label has those words.</p>{/if}
  </div>
</div>

<style>
  .search {
    position: relative;
    flex: 1 1 9rem;
    font-size: 0.875rem;
  }

  input {
    width: 100%;
  }

  .card {
    position: absolute;
    right: 0;
    z-index: 3;
    width: min(20rem, 80vw);
    margin-top: 0.25rem;
    padding: 0.3rem;
  }

  .search:not(:focus-within) .card {
    display: none;
  }

  button {
    justify-content: start;
    width: 100%;
    border-color: transparent;
    font-weight: 400;
    text-align: left;
  }

  [aria-selected="true"] {
    background: var(--accent-soft);
  }

  p {
    margin: 0.4rem;
  }
</style>
