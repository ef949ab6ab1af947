<script lang="ts">
  import { groups } from "d3-array";
  import { columnsOf, type Row } from "./download";
  import { count } from "./format";

  const MOST_ROWS = 200;
  const { title, rows }: { title: string; rows: Row[] } = $props();

  const show = (value: Row[string]) =>
    typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach a region in order to scroll it) -->
<div role="region" aria-label="Data: {title}" tabindex="0">
  {#each groups(rows, ({ part }) => part) as [part, all] (part)}
    {const shown = $derived(all.slice(0, MOST_ROWS))}
    {const columns = $derived(columnsOf(shown).filter((column) => column !== "part"))}
    <table>
      {#if part}<caption class="eyebrow">{part}</caption>{/if}
      <thead>
        <tr>
          {#each columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as row, index (index)}
          <tr>
            {#each columns as column (column)}<td>{show(row[column])}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if all.length > MOST_ROWS}
      <p class="note">These are the first {MOST_ROWS} of {count(all.length)} rows. The CSV file has them all.</p>
    {/if}
  {/each}
</div>

<style>
  caption {
    padding: 0.75rem 0.6rem 0;
    text-align: left;
  }

  div {
    max-height: 18rem;
    overflow: auto;
  }
</style>
