<!-- @component What is left after each step. A count shows once its step is reached. -->
<script lang="ts">
  import type { Funnel } from "tagfall/train";
  import { count } from "../../../frame/format";
  import { Step } from "./picture";

  const { funnel, step }: { funnel: Funnel; step: number } = $props();
  const stages = $derived([
    { name: "Documents", value: funnel.documents, from: Step.documents, colour: "var(--accent)" },
    { name: "Groups", value: funnel.groups, from: Step.group, colour: "var(--edge)" },
    { name: "Support groups", value: funnel.supportGroups, from: Step.train, colour: "var(--manila-edge)" },
    { name: "Groups kept", value: funnel.keptGroups, from: Step.keep, colour: "var(--edge)" },
    { name: "Documents kept", value: funnel.kept, from: Step.keep, colour: "var(--accent)" },
  ]);
</script>

<ol aria-label="What is left">
  {#each stages as { name, value, from, colour } (name)}
    <li>
      <span>{name}</span>
      <span class="track">
        <span style:width="{step >= from ? (100 * value) / funnel.documents : 0}%" style:background={colour}></span>
      </span>
      <b class="numeric" data-funnel={name}>{step >= from ? count(value) : "?"}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.2rem;
    margin: 0;
    padding: 0;
    font-size: 0.8125rem;
  }

  li {
    display: grid;
    grid-template-columns: 6.6rem 1fr 1.8rem;
    align-items: center;
    gap: 0.4rem;
  }

  .track {
    display: flex;
    justify-content: center;
    height: 1rem;
    border-radius: 0.25rem;
    background: var(--well);
  }

  .track span {
    border-radius: 0.25rem;
    transition: width 0.7s;
  }
</style>
