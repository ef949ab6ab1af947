<script lang="ts">
  import type { Confusion } from "tagfall/train";
  import { count } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import Panel from "../parts/Panel.svelte";
  import Scroller from "../parts/Scroller.svelte";

  const { confusions }: { confusions: Confusion[] } = $props();

  const SHOWN = 6;
  const repeated = $derived(confusions.filter((pair) => pair.count > 1).slice(0, SHOWN));
</script>

{#if repeated.length > 0}
  <Panel title="What it mixes up" wide>
    <p class="note">Check that people tell these apart in the same way. If they cannot, think of merging them.</p>
    <Scroller label="The commonest confusions">
      <thead><tr><th>Your label</th><th>Taken for</th><th class="numeric">Times</th></tr></thead>
      <tbody>
        {#each repeated as pair, index (index)}
          <tr>
            <td><LabelName label={{ id: pair.trueId, name: pair.trueName }} /></td>
            <td><LabelName label={{ id: pair.givenId, name: pair.givenName }} /></td>
            <td class="numeric">{count(pair.count)}</td>
          </tr>
        {/each}
      </tbody>
    </Scroller>
  </Panel>
{/if}
