<!-- @component Words above and tags below. A stream joins each word to the tags that it spoke for. -->
<script lang="ts">
  import { max, sum } from "d3-array";
  import type { ExplainedTag, ExplainedWord } from "tagfall";
  import { fit } from "../chart/wrap";
  import TagCard from "./TagCard.svelte";

  /** The first `given` tags are the model's decision, and the rest are runners-up. */
  const { words, tags, given }: { words: ExplainedWord[]; tags: ExplainedTag[]; given: number } = $props();

  const [WORD_HEIGHT, HEIGHT, CARD_GAP, WIDEST_STREAM] = [26, 124, 14, 22];
  /** A word counted for a tag if it gave at least this much of what the strongest word gave. */
  const LEAST_SHARE = 0.15;

  let width = $state(0);
  let pointed = $state<number>();
  const columns = $derived(Math.min(tags.length, width > 840 ? 4 : width > 480 ? 2 : 1));

  /** For each tag, the words that counted, with their parts of all that counted. */
  const reasons = $derived(
    tags.map(({ shares }) => {
      const least = LEAST_SHARE * (max(shares) ?? 0);
      const counted = shares.map((share, word) => ({ word, share })).filter(({ share }) => share > 0 && share >= least);
      const total = sum(counted, ({ share }) => share);
      return counted.map(({ word, share }) => ({ word, part: share / total }));
    }),
  );

  const flows = $derived(
    reasons.slice(0, columns).flatMap((counted, tag) => {
      const volume = 2 * WIDEST_STREAM * Math.sqrt(tags[tag]?.score ?? 0);
      return counted.map(({ word, part }) => ({
        word,
        tag,
        size: Math.max(1, Math.min(WIDEST_STREAM, volume * part)),
      }));
    }),
  );
  type Flow = (typeof flows)[number];
  const sizeOf = (some: Flow[]) => sum(some, ({ size }) => size);

  /** The words that fit in one row: the weightiest, in the text's order. */
  const shown = $derived.by(() => {
    const weights = words.map((_, word) => sizeOf(flows.filter((flow) => flow.word === word)));
    const heaviest = [...words.keys()].sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
    return heaviest.slice(0, Math.max(1, Math.floor(width / 98))).sort((a, b) => a - b);
  });
  const pitch = $derived(Math.min(150, width / shown.length));
  const wordX = (word: number) => width / 2 + (shown.indexOf(word) - (shown.length - 1) / 2) * pitch;
  const tagX = (tag: number) => ((tag + 0.5) * (width + CARD_GAP)) / columns - CARD_GAP / 2;
  const drawn = $derived(flows.filter(({ word }) => shown.includes(word)));

  /** Streams that share an end lie side by side there. */
  function offset(flow: Flow, end: "word" | "tag"): number {
    const bundle = drawn.filter((other) => other[end] === flow[end]);
    return sizeOf(bundle.slice(0, bundle.indexOf(flow))) + flow.size / 2 - sizeOf(bundle) / 2;
  }

  function course(flow: Flow): string {
    const [from, to] = [wordX(flow.word) + offset(flow, "word"), tagX(flow.tag) + offset(flow, "tag")];
    const [left, right, middle] = [-flow.size / 2, flow.size / 2, (WORD_HEIGHT + HEIGHT) / 2];
    // A sloping stream would look thin if both banks turned at the same height.
    const lean = Math.max(-1, Math.min(1, (to - from) / 150)) * flow.size * 0.4;
    const bank = (shift: number, bend: number) => [
      `${from + shift} ${middle + bend}`,
      `${to + shift} ${middle + bend}`,
    ];
    const down = `M${from + left} ${WORD_HEIGHT}C${bank(left, lean).join(" ")} ${to + left} ${HEIGHT}`;
    return `${down}L${to + right} ${HEIGHT}C${bank(right, -lean).reverse().join(" ")} ${from + right} ${WORD_HEIGHT}z`;
  }

  const spelling = ({ text, readAs }: ExplainedWord) => readAs ?? text;
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={HEIGHT} aria-hidden="true">
    <linearGradient id="water" x2="0" y2="1">
      <stop stop-color="var(--series-1)" />
      <stop offset="0.55" stop-color="var(--series-1)" stop-opacity="0.75" />
      <stop offset="1" stop-color="var(--manila-edge)" />
    </linearGradient>
    {#each width > 0 ? drawn : [] as flow (`${flow.word} ${flow.tag}`)}
      {const isLit = $derived(pointed === undefined ? flow.tag < given : flow.tag === pointed)}
      <path d={course(flow)} fill={isLit ? "url(#water)" : "var(--edge)"} opacity={isLit ? 0.7 : 0.22} />
    {/each}
    {#each shown as index (index)}
      {const word = $derived(words[index])}
      {const counts = $derived(drawn.some((flow) => flow.word === index))}
      <text x={wordX(index)} y="17" class={{ counts }}>{word && fit(spelling(word), pitch - 6, "600 16px")}</text>
    {/each}
  </svg>

  <ol aria-label="Tags" style:grid-template-columns="repeat({columns}, minmax(0, 1fr))" style:gap="{CARD_GAP}px">
    {#each tags as tag, index (index)}
      {const counted = $derived(
        (reasons[index] ?? []).toSorted((a, b) => b.part - a.part).flatMap(({ word }) => words[word] ?? []),
      )}
      <li
        onpointerenter={() => (pointed = index < columns ? index : undefined)}
        onpointerleave={() => (pointed = undefined)}
      >
        <TagCard {tag} isGiven={index < given} words={counted} />
      </li>
    {/each}
  </ol>
</div>

<style>
  svg {
    display: block;
  }

  path {
    transition:
      d 0.25s,
      opacity 0.25s;
  }

  text {
    fill: var(--muted);
    font-size: 16px;
    text-anchor: middle;
  }

  .counts {
    fill: var(--ink);
    font-weight: 600;
  }

  ol {
    display: grid;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
