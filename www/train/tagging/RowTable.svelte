<script lang="ts">
  import type { RowQuery, TaggedRow } from "tagfall/records";
  import { percent, shorten } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import Scroller from "../parts/Scroller.svelte";
  import { inOneLine } from "../state/text";

  interface Props {
    rows: (TaggedRow & { index: number })[];
    /** The indices of the ticked rows. */
    selected: Set<number>;
    query: RowQuery;
  }

  let { rows, selected, query = $bindable() }: Props = $props();

  const DECIDERS = { model: "The model", lookup: "Looked up", person: "You" };
  const COLUMNS = [
    { name: "Row", sort: undefined },
    { name: "Text", sort: "text" },
    { name: "Tags", sort: "tag" },
    { name: "Score", sort: "score" },
  ] as const;

  function sortBy(sort: RowQuery["sort"]) {
    query = { ...query, sort, descending: sort === query.sort && !query.descending };
  }
</script>

{#key rows[0]?.index}
  <Scroller label="The tagged rows">
    <thead>
      <tr>
        {#each COLUMNS as { name, sort } (name)}
          <th aria-sort={sort !== query.sort ? undefined : query.descending ? "descending" : "ascending"}>
            <button class="quiet" onclick={() => sortBy(sort)}>
              {name} <span aria-hidden="true">{sort !== query.sort ? "" : query.descending ? "↓" : "↑"}</span>
            </button>
          </th>
        {/each}
        <th>Decided by</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { index, line, text, tags, candidates: [best], decidedBy, review } (index)}
        <tr>
          <td>
            <label>
              <input
                type="checkbox"
                bind:checked={
                  () => selected.has(index), (isOn) => (isOn ? selected.add(index) : selected.delete(index))
                }
              />
              <span class="visually-hidden">Row</span>
              {line}
            </label>
          </td>
          <td class="text">{shorten(inOneLine(text), 240)}</td>
          <td>
            {#each tags as tag (tag.id)}<div><LabelName label={tag} /></div>{/each}
          </td>
          <td class="note">{best && (!decidedBy || decidedBy === "model") ? percent(best.score) : ""}</td>
          <td class={{ review }}>{decidedBy ? DECIDERS[decidedBy] : `Needs review (${review})`}</td>
        </tr>
      {/each}
    </tbody>
  </Scroller>
{/key}

<style>
  th {
    vertical-align: middle;
  }

  th button {
    padding-inline: 0;
    font: inherit;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.5rem;
    white-space: nowrap;
  }

  .text {
    min-width: 10rem;
  }

  .review {
    color: var(--against);
  }
</style>
