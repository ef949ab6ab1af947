<!-- @component Words above a row of cards. A stream joins each word to the tags that it spoke for. -->
<script lang="ts">
  import { sum } from "d3-array";
  import type { ExplainedWord } from "tagfall";
  import { type Reason, spelling } from "./reasons";

  interface Props {
    words: ExplainedWord[];
    /** Where each word first stands. */
    places: number[];
    width: number;
    /** Every word of a card that `isNeeded` is shown, on as many lines as that takes. */
    cards: { x: number; score: number; reasons: Reason[]; isNeeded: boolean; isLit: boolean }[];
    /** The first row also shows words that did not count, and has the longer fall. */
    isFirst: boolean;
  }

  const { words, places, width, cards, isFirst }: Props = $props();
  const [WIDEST_STREAM, ROOM_FOR_A_WORD] = [22, 98];
  const id = $props.id();

  const flows = $derived(
    cards.flatMap((card, tag) => {
      const volume = 2 * WIDEST_STREAM * Math.sqrt(card.score);
      const sizeOf = (part: number) => Math.max(1, Math.min(WIDEST_STREAM, volume * part));
      return card.reasons.map(({ word, part }) => ({ word, tag, card, size: sizeOf(part) }));
    }),
  );
  type Flow = (typeof flows)[number];
  const sizeOf = (some: Flow[]) => sum(some, ({ size }) => size);

  /** The words that are needed, and the weightiest others that fit on one line with them, in the text's order. */
  const shown = $derived.by(() => {
    const needed = new Set(flows.filter(({ card }) => card.isNeeded).map(({ word }) => word));
    const heaviest = flows.toSorted((a, b) => b.size - a.size).map(({ word }) => word);
    const wanted = new Set([...needed, ...heaviest, ...(isFirst ? places : [])]);
    return [...wanted].slice(0, Math.max(1, needed.size, Math.floor(width / ROOM_FOR_A_WORD))).sort((a, b) => a - b);
  });
  const drawn = $derived(flows.filter(({ word }) => shown.includes(word)));

  let line = $state<HTMLElement>();
  let height = $state(0);
  /** A word's width changes when its font arrives. */
  const widths = $state<number[]>([]);
  /** The middle of each shown word's lower edge. */
  let sources = $state.raw<{ x: number; y: number }[]>([]);

  $effect(() => {
    void [shown, width, ...widths];
    sources = [...(line?.querySelectorAll("span") ?? [])].map((span) => ({
      x: span.offsetLeft + span.offsetWidth / 2,
      y: span.offsetTop + span.offsetHeight,
    }));
  });

  /** Streams that share an end lie side by side there. */
  function offset(flow: Flow, end: "word" | "tag"): number {
    const across = (one: Flow) => (end === "word" ? one.card.x : (sources[shown.indexOf(one.word)]?.x ?? 0));
    const bundle = drawn.filter((other) => other[end] === flow[end]).sort((a, b) => across(a) - across(b));
    return sizeOf(bundle.slice(0, bundle.indexOf(flow))) + flow.size / 2 - sizeOf(bundle) / 2;
  }

  function course(flow: Flow, { x, y }: { x: number; y: number }): string {
    const [from, to] = [x + offset(flow, "word"), flow.card.x + offset(flow, "tag")];
    const [left, right, middle] = [-flow.size / 2, flow.size / 2, (y + height) / 2];
    // A sloping stream would look thin if both banks turned at the same height.
    const lean = Math.max(-1, Math.min(1, (to - from) / 150)) * flow.size * 0.4;
    const bank = (shift: number, bend: number) => [
      `${from + shift} ${middle + bend}`,
      `${to + shift} ${middle + bend}`,
    ];
    const down = `M${from + left} ${y}C${bank(left, lean).join(" ")} ${to + left} ${height}`;
    return `${down}L${to + right} ${height}C${bank(right, -lean).reverse().join(" ")} ${from + right} ${y}z`;
  }
</script>

<div bind:clientHeight={height} style:padding-bottom="{isFirst ? 98 : 56}px" data-streams>
  <svg>
    <linearGradient {id} x2="0" y2="1">
      <stop stop-color="var(--series-1)" />
      <stop offset="0.55" stop-color="var(--series-1)" stop-opacity="0.75" />
      <stop offset="1" stop-color="var(--manila-edge)" />
    </linearGradient>
    {#each width > 0 && height > 0 ? drawn : [] as flow (`${flow.word} ${flow.tag}`)}
      {const source = $derived(sources[shown.indexOf(flow.word)])}
      {const { isLit } = $derived(flow.card)}
      {#if source}
        <path d={course(flow, source)} fill={isLit ? `url(#${id})` : "var(--edge)"} opacity={isLit ? 0.7 : 0.22} />
      {/if}
    {/each}
  </svg>
  <p bind:this={line} style:max-width="{Math.max(360, 150 * shown.length)}px">
    {#each shown as index, place (place)}
      {const word = $derived(words[index])}
      <span bind:offsetWidth={widths[place]} class={{ counts: drawn.some((flow) => flow.word === index) }}>
        {word && spelling(word)}
      </span>
    {/each}
  </p>
</div>

<style>
  div {
    position: relative;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  path {
    transition:
      d 0.25s,
      opacity 0.25s;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0.6rem 0.3rem;
    margin: 0 auto;
  }

  /* The streams of an upper line pass behind it. */
  span {
    position: relative;
    overflow: hidden;
    padding-inline: 0.25rem;
    border-radius: 0.35rem;
    background: var(--card);
    color: var(--muted);
    line-height: 26px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .counts {
    color: var(--ink);
    font-weight: 600;
  }
</style>
