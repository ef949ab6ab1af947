<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import Bar from "../../chart/Bar.svelte";
  import Figure from "../../frame/Figure.svelte";
  import { plural, signed } from "../../frame/format";
  import Player from "../../frame/Player.svelte";
  import KindsLegend from "./KindsLegend.svelte";
  import Mark from "./Mark.svelte";
  import { focusOf, SCORE_REACH, type Settings, type Studied } from "./state.svelte";

  const VOTES_A_SIDE = 7;
  const { studied, settings }: { studied: Studied; settings: Settings } = $props();
  const { step, classifier } = $derived(focusOf(studied, settings));

  const votes = $derived(
    studied.columns
      .map(({ stem }, column) => ({ term: stem, vote: classifier?.weights[column] ?? 0 }))
      .sort((a, b) => b.vote - a.vote),
  );
  const strongest = $derived([
    ...votes.filter(({ vote }) => vote > 0.005).slice(0, VOTES_A_SIDE),
    ...votes.filter(({ vote }) => vote < -0.005).slice(-VOTES_A_SIDE),
  ]);
  const newTerms = $derived(studied.documents[step - 1]?.words.map(({ stem }) => stem) ?? []);

  const caption = $derived.by(() => {
    if (step === 0) return "With no example, every vote is zero.";
    const scores = classifier?.scores ?? [];
    const right = studied.training.filter(({ positive }, at) => (scores[at] ?? 0) > 0 === positive).length;
    return `After ${plural(step, "example")}, ${right} of the ${studied.training.length} score on the right side of zero.`;
  });
</script>

<Figure title="A classifier learns, one example at a time" {caption} rows={() => votes}>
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
        <p class="eyebrow">Strongest votes of terms</p>
        {#each strongest as { term, vote } (term)}
          <div class="line vote" animate:flip={{ duration: prefersReducedMotion.current ? 0 : 300 }}>
            <span class={["text", { touched: newTerms.includes(term) }]}>{term}</span>
            <Bar value={vote} max={0.8} signed />
            <span class="numeric">{signed(vote)}</span>
          </div>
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
    height: clamp(1.1rem, (var(--room) - 1.6rem) / 14, 1.9rem);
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
