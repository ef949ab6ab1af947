<script lang="ts">
  import type { Evaluation } from "tagfall/train";
  import { count } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import Panel from "../parts/Panel.svelte";
  import Scroller from "../parts/Scroller.svelte";

  const { evaluation }: { evaluation: Evaluation } = $props();

  const SHOWN = 6;
  /** One miss in one try says little, so each label starts with a hit and a miss. */
  const merit = ({ right, truths }: { right: number; truths: number }) => (right + 1) / (truths + 2);
  const missed = $derived(evaluation.labels.filter(({ right, truths }) => right < truths));
  const weakest = $derived(missed.toSorted((a, b) => merit(a) - merit(b)).slice(0, SHOWN));
</script>

<Panel title="The weakest labels">
  {#if weakest.length === 0}
    <p>No label was missed in the test.</p>
  {:else}
    <p class="note">More records, or clearer names in the taxonomy, would help these most.</p>
    <Scroller label="The weakest labels">
      <thead>
        <tr>
          <th>Label</th><th class="numeric">Records</th><th class="numeric">Found in the test</th>
        </tr>
      </thead>
      <tbody>
        {#each weakest as label (label.id)}
          <tr>
            <td><LabelName {label} /></td>
            <td class="numeric">{count(label.trainingDocuments)}</td>
            <td class="numeric">{count(label.right)} of {count(label.truths)}</td>
          </tr>
        {/each}
      </tbody>
    </Scroller>
  {/if}
</Panel>
