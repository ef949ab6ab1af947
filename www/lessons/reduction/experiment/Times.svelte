<!-- @component The paper's table 1: the time to a trained classifier, split into its three parts. -->
<script lang="ts">
  import type { KernelTrial } from "tagfall/train";
  import Legend from "../../../chart/Legend.svelte";
  import { totalTime } from "./findings";
  import { nameOf, SETS, TIMED, trialsOf } from "./variants";

  const { trials, isWide }: { trials: KernelTrial[]; isWide: boolean } = $props();
  const PARTS = [
    { part: "grouping", label: "Grouping", colour: "var(--series-4)", mark: "square" },
    { part: "selecting", label: "Selecting", colour: "var(--manila-edge)", mark: "square" },
    { part: "classifying", label: "Classifying", colour: "var(--edge)", mark: "square" },
  ] as const;

  const longest = $derived(
    Math.max(1e-3, ...SETS.flatMap(({ method }) => trialsOf(trials, TIMED, method)).map(totalTime)),
  );
</script>

<div class="heading"><b>Seconds to a trained classifier</b> <Legend items={[...PARTS]} /></div>
<table class={{ isWide }}>
  <thead>
    <tr>
      <th scope="col">Kernel</th>
      {#each SETS as { label } (label)}<th scope="col">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each TIMED as variant (nameOf(variant))}
      <tr>
        <th scope="row">{nameOf(variant)}</th>
        {#each SETS as { method, label } (label)}
          {const [trial] = $derived(trialsOf(trials, [variant], method))}
          <td>
            {#if trial}
              <div
                class="time"
                title={PARTS.map(({ part, label }) => `${label} ${trial[part].toFixed(2)} s`).join(", ")}
              >
                <span>{totalTime(trial).toFixed(2)}</span>
                <span class="bar">
                  {#each PARTS as { part, colour } (part)}
                    <span style:width="{(100 * trial[part]) / longest}%" style:background={colour}></span>
                  {/each}
                </span>
              </div>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-size: 0.875rem;
  }

  table {
    font-size: 0.75rem;
  }

  th,
  td {
    padding: 0.15rem 0.3rem 0.15rem 0;
    vertical-align: middle;
  }

  thead th {
    width: 18%;
    padding-right: 0.6rem;
  }

  th:first-child {
    width: 28%;
    color: var(--muted);
    font-weight: 450;
  }

  .isWide {
    font-size: 0.8125rem;
  }

  .isWide .time {
    display: grid;
    grid-template-columns: 2.2rem 1fr;
    align-items: center;
  }

  .bar {
    display: flex;
    gap: 1px;
    height: 0.6rem;
    margin-right: 0.5rem;
  }
</style>
