<script lang="ts">
  import Bar from "../chart/Bar.svelte";
  import { percent } from "../frame/format";
  import type { LessonResults } from "./results";

  const { questions }: Pick<LessonResults, "questions"> = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Question</th>
      {#each ["Right", "Wrong", "Blank"] as name (name)}<th scope="col" class="numeric">{name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each questions as { topic, sheets, right, wrong, blank } (topic)}
      <tr>
        <th scope="row">
          <span class="share">{topic} <span class="note">{percent(right / sheets)}</span></span>
          <Bar value={right} max={sheets} colour="var(--good)" />
        </th>
        {#each [right, wrong, blank] as number, index (index)}<td class="numeric">{number}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    overflow-wrap: normal;
  }

  th,
  td {
    padding-inline: 0.35rem;
  }

  .share {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }

  tbody th {
    width: 100%;
    font-weight: 450;
  }
</style>
