<script lang="ts">
  import type { ExplainedWord } from "tagfall";
  import type { ExplainedTag } from "tagfall/feedback";
  import Icon from "../controls/Icon.svelte";
  import { percent } from "../frame/format";

  interface Props {
    tag: ExplainedTag;
    isGiven: boolean;
    /** Those that counted, strongest first. */
    words: ExplainedWord[];
    onanswer: (isRight: boolean) => void;
  }

  const { tag, isGiven, words, onanswer }: Props = $props();
  /** A less similar answer has moved the score too little to be named. */
  const LEAST_SIMILARITY = 0.25;

  const precedent = $derived(tag.answers?.find(({ similarity }) => similarity >= LEAST_SIMILARITY));
  // Leaving the text box tags again, which could put another tag under the pointer before the click ends.
  const onmousedown = (event: MouseEvent) => event.preventDefault();

  const reasons = $derived(new Set(words.map(({ text, readAs }) => (readAs ? `${text} → ${readAs}` : text))));
</script>

<div class={["tag", { given: isGiven }]}>
  <p class="verdict">
    <span class="eyebrow">{isGiven ? "Tag" : "Runner-up"}{tag.id === tag.name ? "" : ` · ${tag.id}`}</span>
    <b class="score">{tag.score < 0.005 ? "<1%" : percent(tag.score)}</b>
  </p>
  <h2>{tag.name}</h2>
  <p class="path">{tag.path.join(" › ")}</p>
  <div>
    {#if precedent}
      <p class="precedent">You said it is {precedent.accepted ? "right" : "wrong"} for <q>{precedent.text}</q></p>
    {/if}
    <div class="foot">
      <p class="words">
        <span class="visually-hidden">Words that counted:</span>
        {#each reasons as word (word)}<mark>{word}</mark>{/each}
      </p>
      {#each [true, false] as isRight (isRight)}
        {const verdict = isRight ? "Right" : "Wrong"}
        <button
          class="quiet"
          title={verdict}
          aria-label="{verdict}: {tag.name}"
          {onmousedown}
          onclick={() => onanswer(isRight)}
        >
          <Icon name={isRight ? "check" : "cross"} />
        </button>
      {/each}
    </div>
  </div>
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

  .precedent {
    margin-top: 0.5rem;
    overflow: hidden;
    color: var(--ink);
    font-size: 0.78rem;
    font-weight: 550;
    line-height: 1.4;
    max-height: 2lh;
  }

  .foot {
    display: flex;
    align-items: end;
  }

  button {
    margin-bottom: -0.45rem;
    color: var(--soft-ink);
  }

  button:last-child {
    margin-right: -0.55rem;
  }

  .words {
    display: flex;
    flex: 1;
    min-width: 0;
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
