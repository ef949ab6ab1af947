<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import Bar from "../../chart/Bar.svelte";
  import { parts } from "../../frame/download";
  import Figure from "../../frame/Figure.svelte";
  import { signed } from "../../frame/format";
  import Player from "../../frame/Player.svelte";
  import KindsLegend from "./KindsLegend.svelte";
  import Mark from "./Mark.svelte";
  import { focusOf, SCORE_REACH, type Settings, type Studied } from "./state.svelte";
  import { strongest, tellLearning, twoSided, votesAt } from "./votes";

  const VOTES_A_SIDE = 3;
  const MOST_TWO_SIDED = 6;
  const { studied, settings }: { studied: Studied; settings: Settings } = $props();
  const { step, classifier } = $derived(focusOf(studied, settings));

  const votes = $derived(votesAt(studied, step));
  const lists = $derived([
    { heading: "Strongest votes of terms", votes: strongest(votes, VOTES_A_SIDE) },
    { heading: "Terms as common on both sides", votes: twoSided(studied, votes).slice(0, MOST_TWO_SIDED) },
  ]);
  const newTerms = $derived(studied.documents[step - 1]?.words.map(({ stem }) => stem) ?? []);
  const caption = $derived(tellLearning(studied, step));

  const rows = () =>
    parts({
      document: studied.training.map((example, at) => ({ ...example, seen: at < step, score: classifier?.scores[at] })),
      vote: [...votes, { term: "(constant)", vote: classifier?.bias }],
    });
</script>

<Figure title="A classifier learns, one example at a time" {caption} {rows}>
  {#snippet children(width, height)}
    <div class={["panels", { wide: width > 640 }]} style:--room="{height}px">
      <div>
        <p class="eyebrow">Scores of the documents</p>
        {#each studied.training as { text, positive }, at (at)}
          {const score = $derived(classifier?.scores[at] ?? 0)}
          <div class={["line document", { unseen: at >= step, newest: at === step - 1 }]}>
            <Mark {positive} />
            <span class="text" title={text}>{text}</span>
            <Bar value={score} max={SCORE_REACH} signed colour={at >= step ? "var(--edge)" : undefined} />
            <span class="numeric" data-score>{signed(score)}</span>
          </div>
        {/each}
        <KindsLegend tag={studied.tag} note="Grey: not yet shown to it." />
      </div>
      <div class="votes">
        {#each lists as list (list.heading)}
          {#if list.votes.length > 0}<p class="eyebrow">{list.heading}</p>{/if}
          {#each list.votes as { term, vote } (term)}
            <div class="line vote" animate:flip={{ duration: prefersReducedMotion.current ? 0 : 300 }}>
              <span class={["text", { touched: newTerms.includes(term) }]}>{term}</span>
              <Bar value={vote} max={0.8} signed />
              <span class="numeric">{signed(vote)}</span>
            </div>
          {/each}
        {/each}
      </div>
    </div>
  {/snippet}

  {#snippet footer()}<Player bind:step={settings.step} last={studied.training.length} />{/snippet}
</Figure>

<style>
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 2rem;
    font-size: 0.875rem;
  }

  .wide {
    --bar-height: 0.8rem;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }

  .eyebrow {
    margin-bottom: 0.4rem;
  }

  .vote + .eyebrow {
    margin-top: 0.6rem;
  }

  .line {
    display: grid;
    align-items: center;
    gap: 0.4rem;
    height: 1.35rem;
    border-radius: 0.4rem;
  }

  .document {
    grid-template-columns: auto minmax(0, 1fr) 24% 2.7rem;
    padding-inline: 0.3rem;
  }

  .wide .document {
    height: clamp(1.3rem, (var(--room) - 3.4rem) / 12, 2.2rem);
  }

  .panels:not(.wide) .votes {
    min-height: 20.5rem;
  }

  .vote {
    grid-template-columns: 5rem 1fr 2.7rem;
  }

  .wide .vote {
    height: clamp(1.1rem, (var(--room) - 3.8rem) / 12, 1.9rem);
  }

  .text {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .unseen {
    color: var(--muted);
    font-style: italic;
  }

  .newest,
  .touched {
    justify-self: stretch;
    border-radius: 0.35rem;
    background: var(--manila);
  }

  .vote .text {
    justify-self: start;
    max-width: 100%;
    padding-inline: 0.3rem;
  }
</style>
