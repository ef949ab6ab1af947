<script lang="ts">
  import { columnsOf, type Row } from "./download";
  import { count } from "./format";

  const MOST_ROWS = 200;
  const { title, rows }: { title: string; rows: Row[] } = $props();
  const columns = $derived(columnsOf(rows));

  const show = (value: Row[string]) =>
    typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach a region in order to scroll it) -->
<div role="region" aria-label="Data: {title}" tabindex="0">
  <table>
    <thead>
      <tr>
        {#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, MOST_ROWS) as row, index (index)}
        <tr>
          {#each columns as column (column)}<td>{show(row[column])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if rows.length > MOST_ROWS}
  <p class="note">These are the first {MOST_ROWS} of {count(rows.length)} rows. The CSV file has them all.</p>
{/if}

<style>
  div {
    max-height: 18rem;
    overflow: auto;
  }
</style>
