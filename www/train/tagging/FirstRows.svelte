<script lang="ts">
  import type { TaggedRow } from "tagfall/records";
  import { percent, shorten } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import Scroller from "../parts/Scroller.svelte";
  import { inOneLine } from "../state/text";

  const DECIDERS = { model: "The model", lookup: "Looked up", person: "You" };
  const { rows }: { rows: TaggedRow[] } = $props();
</script>

<Scroller label="The first tagged rows">
  <thead><tr><th>Text</th><th>Tags</th><th>Decided by</th></tr></thead>
  <tbody>
    {#each rows as { text, tags, decidedBy, review }, index (index)}
      <tr>
        <td>{shorten(inOneLine(text), 160)}</td>
        <td>
          {#each tags as tag (tag.id)}
            <div>
              <LabelName label={tag} />
              {#if decidedBy === "model"}<span class="note">{percent(tag.score)}</span>{/if}
            </div>
          {/each}
        </td>
        <td class={{ review }}>{decidedBy ? DECIDERS[decidedBy] : `Needs review (${review})`}</td>
      </tr>
    {/each}
  </tbody>
</Scroller>
<p class="note">
  The download has every row and every column of your file, with three candidates and their scores added.
</p>

<style>
  .review {
    color: var(--against);
  }
</style>
