<script lang="ts">
  import type { ExplainedWord, Tag } from "tagfall";
  import { percent } from "../frame/format";

  /** `words` are those that counted, strongest first. */
  const { tag, isGiven, words }: { tag: Tag; isGiven: boolean; words: ExplainedWord[] } = $props();

  const reasons = $derived(new Set(words.map(({ text, readAs }) => (readAs ? `${text} → ${readAs}` : text))));
</script>

<div class={["tag", { given: isGiven }]}>
  <p class="verdict">
    <span class="eyebrow">{isGiven ? "Tag" : "Runner-up"}{tag.id === tag.name ? "" : ` · ${tag.id}`}</span>
    <b class="score">{tag.score < 0.005 ? "<1%" : percent(tag.score)}</b>
  </p>
  <h2>{tag.name}</h2>
  <p class="path">{tag.path.join(" › ")}</p>
  <p class="words">
    <span class="visually-hidden">Words that counted:</span>
    {#each reasons as word (word)}<mark>{word}</mark>{/each}
  </p>
</div>

<style>
  .tag {
    --notch: 1.1rem;
    --soft-ink: var(--muted);
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    height: 100%;
    padding: 1.15rem 1rem 0.9rem;
    border-radius: 0.7rem;
    background: radial-gradient(circle at 50% 0.95rem, var(--card) 0.3rem, transparent 0.33rem) var(--well);
    clip-path: polygon(
      var(--notch) 0,
      calc(100% - var(--notch)) 0,
      100% var(--notch),
      100% 100%,
      0 100%,
      0 var(--notch)
    );
    transition: background-color 0.2s;
  }

  .given {
    --soft-ink: light-dark(#5c4a1e, #dfd0a6);
    background-color: var(--manila);
  }

  p {
    margin: 0;
  }

  .verdict {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .eyebrow {
    min-width: 0;
    color: var(--soft-ink);
  }

  .score {
    font-size: 1.25rem;
    font-variant-numeric: tabular-nums;
    font-weight: 620;
  }

  h2 {
    margin: 0.1rem 0 0.4rem;
    font-size: 1.3rem;
    text-wrap: wrap;
  }

  .path {
    color: var(--soft-ink);
    font-size: 0.78rem;
    line-height: 1.4;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.7rem;
  }

  mark {
    max-width: 100%;
    padding: 0 0.45rem;
    border-radius: 0.35rem;
    background: var(--card);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
