<!-- @component The tags in rows of cards, under the words that gave them. -->
<script lang="ts">
  import { range } from "d3-array";
  import type { ExplainedTag, ExplainedWord } from "tagfall";
  import { firstPlaces, reasonsFor } from "./reasons";
  import Streams from "./Streams.svelte";
  import TagCard from "./TagCard.svelte";

  interface Props {
    words: ExplainedWord[];
    tags: ExplainedTag[];
    /** So many tags are the model's decision, and the rest are runners-up. */
    given: number;
    onanswer: (tag: ExplainedTag, isRight: boolean) => void;
  }

  const { words, tags, given, onanswer }: Props = $props();

  const CARD_GAP = 14;

  let width = $state(0);
  let pointed = $state<number>();
  const columns = $derived(Math.min(tags.length, width > 840 ? 4 : width > 480 ? 2 : 1));
  /** The first row has streams, and so has each that holds a tag. */
  const hasStreams = (index: number) => index - (index % columns) < Math.max(1, given);
  const places = $derived(firstPlaces(words));
  const reasons = $derived(tags.map((tag) => reasonsFor(tag, places)));

  /** The cards of the row that begins with the tag `start`, as the streams see them. */
  const rowFrom = (start: number) =>
    range(start, Math.min(start + columns, tags.length)).map((index) => ({
      x: ((index - start + 0.5) * (width + CARD_GAP)) / columns - CARD_GAP / 2,
      score: tags[index]?.score ?? 0,
      reasons: reasons[index] ?? [],
      isNeeded: index < Math.max(1, given),
      isLit: pointed === undefined ? index < given : index === pointed,
    }));
</script>

<ol
  aria-label="Tags"
  bind:clientWidth={width}
  style:grid-template-columns="repeat({columns}, minmax(0, 1fr))"
  style:gap="{CARD_GAP}px"
>
  {#each tags as tag, index (index)}
    {#if index % columns === 0 && hasStreams(index)}
      <li class="streams" aria-hidden="true" style:margin-bottom="-{CARD_GAP}px">
        <Streams {words} {places} {width} cards={rowFrom(index)} isFirst={index === 0} />
      </li>
    {/if}
    <li
      onpointerenter={() => (pointed = hasStreams(index) ? index : undefined)}
      onpointerleave={() => (pointed = undefined)}
    >
      <TagCard
        {tag}
        isGiven={index < given}
        words={(reasons[index] ?? []).flatMap(({ word }) => words[word] ?? [])}
        onanswer={(isRight) => onanswer(tag, isRight)}
      />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .streams {
    grid-column: 1 / -1;
  }
</style>
