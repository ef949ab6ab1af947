<script lang="ts">
  interface Props {
    steps: { name: string; isOpen: boolean }[];
    /** Counted from 1. */
    current: number;
    onchoose: (step: number) => void;
  }

  const { steps, current, onchoose }: Props = $props();
</script>

<nav aria-label="Steps">
  {#each steps as { name, isOpen }, index (name)}
    <button
      aria-current={index + 1 === current ? "step" : undefined}
      disabled={!isOpen}
      onclick={() => onchoose(index + 1)}
    >
      <span>{index + 1}</span>
      {name}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.3rem;
  }

  button {
    justify-content: start;
    padding-inline: 0.2rem;
    border-width: 3px 0 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
  }

  [aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }

  span {
    color: var(--accent);
    font-weight: 700;
  }

  @media (max-width: 40rem) {
    nav {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
