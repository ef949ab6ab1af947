<script lang="ts">
  import Bar from "../../chart/Bar.svelte";
  import Figure from "../../frame/Figure.svelte";
  import { tellWeight } from "./captions";
  import DocumentSelect from "./DocumentSelect.svelte";
  import { focusOf, type Settings, type Studied } from "./state.svelte";

  const { studied, settings }: { studied: Studied; settings: Settings } = $props();
  const focus = $derived(focusOf(studied, settings));
  const { index, cells, cell: chosen } = $derived(focus);

  const holders = (column = -1) =>
    studied.training.map((_, at) => studied.documents[at]?.cells.some((cell) => cell.column === column));
  const rows = $derived(
    cells.map(({ column, count, value }) => {
      const { stem = "", documents = 0, idf = 0 } = studied.columns[column] ?? {};
      const others = holders(column).flatMap((holds, at) => (holds ? at + 1 : []));
      return { term: stem, count, documents, rarity: idf, weight: value, "found in": others.join("; ") };
    }),
  );
  const weightOf = (stem?: string) => rows.find(({ term }) => term === stem)?.weight ?? 0;
  const caption = $derived(tellWeight(studied, focus));
</script>

<Figure
  title="The weight of each term in one document"
  {caption}
  rows={() => rows.map((row) => ({ ...row, document: index + 1, text: studied.training[index]?.text }))}
>
  {#snippet controls()}<DocumentSelect {studied} {settings} />{/snippet}

  {#snippet children(width, height)}
    <p class="sentence">
      {#each studied.documents[index]?.words ?? [] as { text, stem }, at (at)}
        <span style:font-size="{0.8 + 3 * weightOf(stem)}em">{text}</span>
      {/each}
    </p>
    <table style:--row="{Math.min(41, (height - 120) / rows.length)}px">
      <thead class="note">
        <tr><th>Term</th><th>Times here</th><th>Documents with it</th><th>Rarity</th><th colspan="2">Weight</th></tr>
      </thead>
      <tbody>
        {#each rows as { term, count, documents, rarity, weight }, at (term)}
          <tr>
            <th scope="row">
              <button class="chip" aria-pressed={cells[at] === chosen} onclick={() => (settings.term = at)}>
                {term}
              </button>
            </th>
            <td>{count}</td>
            <td>
              <span class="holders">
                {#if width > 560}
                  {#each holders(cells[at]?.column) as holds, other (other)}<i class={{ holds }}></i>{/each}
                {/if}
                {documents}
              </span>
            </td>
            <td>{rarity.toFixed(1)}</td>
            <td>{weight.toFixed(2)}</td>
            <td class="bar"><Bar value={weight} max={Math.max(0.7, rows[0]?.weight ?? 0)} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</Figure>

<style>
  .sentence {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.6em;
    margin: 0.3rem 0 0.5rem;
    font-weight: 550;
    line-height: 1.25;
  }

  th,
  td {
    height: var(--row);
    padding: 1px clamp(0.2rem, 0.8vw, 0.6rem);
    vertical-align: middle;
  }

  thead th {
    line-height: 1.2;
  }

  .chip {
    min-height: 1.55rem;
    padding-block: 0;
  }

  .bar {
    --bar-height: 0.9rem;
    width: 26%;
  }

  .holders {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }

  i {
    width: 0.55rem;
    height: 0.8rem;
    border-radius: 0.12rem;
    background: var(--line);
  }

  i:last-of-type {
    margin-right: 0.4rem;
  }

  .holds {
    background: var(--ink);
  }
</style>
