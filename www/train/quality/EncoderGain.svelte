<!-- @component What a sentence encoder gained, or that one might. -->
<script lang="ts">
  import { percent, plural } from "../../frame/format";
  import type { TrainedModel } from "../state/project";

  const { model }: { model: TrainedModel } = $props();
  const { meaning, estimate } = $derived(model.report);
</script>

{#if meaning}
  <p>
    {#if meaning.taughtTexts}
      The encoder labelled {plural(meaning.taughtTexts, "more text")} to learn from.
    {:else}
      The model tags with the encoder.
    {/if}
    {#if meaning.wordsAlone && estimate}
      {const [before, after] = $derived([meaning.wordsAlone.value, estimate.evaluation.accuracy.value])}
      {#if after > before}
        That took its first tag from {percent(before, 1)} right to <b>{percent(after, 1)}</b>.
      {:else}
        <b>That gained nothing</b>: by words alone, the first tag is {percent(before, 1)} right.
      {/if}
    {/if}
  </p>
{:else if model.suggestsEncoder}
  <p class="note">There are few examples for each label. “Learn from meaning”, in step 2, should help.</p>
{/if}
