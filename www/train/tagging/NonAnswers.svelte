<script lang="ts">
  import { workspace } from "../state/workspace.svelte";

  const { list }: { list: string } = $props();
</script>

<p>
  “Refused” is not a job in refuse collection. The model never tags a text on this list: it goes to review or, after
  <code>=></code>, to the label that you give, as in <code>retired => 9999</code>.
</p>
<label class="field">
  <span class="field-name">Non-answers, one on each line</span>
  <textarea rows="9" spellcheck="false" bind:value={() => list, (nonAnswers) => workspace.update({ nonAnswers })}
  ></textarea>
</label>
