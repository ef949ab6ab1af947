<!-- @component Says which words the model took for others: typos, and a last word that is half typed. -->
<script lang="ts">
  import type { ExplainedWord } from "tagfall";

  const { words }: { words: ExplainedWord[] } = $props();
  const MOST_WORDS = 4;
  const guesses = $derived([
    ...new Set(words.flatMap(({ text, readAs }) => (readAs ? `“${text}” as “${readAs}”` : []))),
  ]);
  const rest = $derived(guesses.length > MOST_WORDS ? `, and ${guesses.length - MOST_WORDS} more` : "");
</script>

<p class="note" data-read-as>
  {#if guesses.length > 0}Reading {guesses.slice(0, MOST_WORDS).join(", ")}{rest}.{/if}
</p>

<style>
  p {
    margin: 0;
  }
</style>
