<!-- @component Sibling concepts. Each shows its own children once it is opened, so a large tree costs little. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { plural } from "../../frame/format";
  import type { Branch } from "../jobs/taxonomy";
  import Branches from "./Branches.svelte";

  /** With `opensFirst`, the first branch is open down to a leaf. */
  const { branches, opensFirst = false }: { branches: Branch[]; opensFirst?: boolean } = $props();

  const AT_ONCE = 50;
  let shown = $state(AT_ONCE);
  const toggled = new SvelteSet<Branch>();
  const startsOpen = $derived(opensFirst ? branches.find(({ children }) => children.length > 0) : undefined);
  const isOpen = (branch: Branch) => toggled.has(branch) !== (branch === startsOpen);

  function setOpen(branch: Branch, open: boolean) {
    if (open === (branch === startsOpen)) toggled.delete(branch);
    else toggled.add(branch);
  }
</script>

{#snippet concept({ id, name }: Branch)}
  {name}
  {#if !id.endsWith(name)}<span class="id">{id}</span>{/if}
{/snippet}

<ul>
  {#each branches.slice(0, shown) as branch (branch)}
    <li>
      {#if branch.children.length > 0}
        <details bind:open={() => isOpen(branch), (open) => setOpen(branch, open)}>
          <summary>{@render concept(branch)}</summary>
          {#if isOpen(branch)}<Branches branches={branch.children} opensFirst={branch === startsOpen} />{/if}
        </details>
      {:else}
        <div class="leaf">{@render concept(branch)}</div>
      {/if}
    </li>
  {/each}
  {#if branches.length > shown}
    <li class="leaf">
      <button class="chip" onclick={() => (shown *= 2)}>Show more of {plural(branches.length, "concept")}</button>
    </li>
  {/if}
</ul>

<style>
  ul {
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
    overflow-wrap: anywhere;
  }

  details > :global(ul) {
    padding-left: 0.7rem;
    border-left: 1px solid var(--line);
  }

  summary,
  .leaf {
    padding: 0.2rem 0 0.2rem 1rem;
  }

  summary {
    list-style-position: outside;
    margin-left: 1rem;
    padding-left: 0;
  }

  .id {
    display: inline-block;
    margin-left: 0.25rem;
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
