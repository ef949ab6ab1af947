<!-- @component What a test says of the tags that reach a cut-off. -->
<script lang="ts">
  import type { Cutoff } from "tagfall/train";
  import { percent } from "../../frame/format";

  const { at }: { at?: Cutoff } = $props();
</script>

{#if !at}
  No test record reached this score, so nearly everything would go to review.
{:else}
  It tags <b>{percent(at.share)}</b> of the records and leaves the rest to you.
  {#if at.precision === undefined}
    Too few test records reached this score to promise how many of those are right.
  {:else}
    <b>At least {percent(Math.floor(at.precision * 100) / 100)}</b> of its tags should be right.
  {/if}
{/if}
