<!-- @component Each distinct doubtful text once, commonest first. -->
<script lang="ts">
  import type { Input, Tag } from "tagfall";
  import type { Doubt, ReviewQueue } from "tagfall/records";
  import { percent, plural } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import { correct, withdrawCorrection } from "../state/actions.svelte";
  import { branchOf } from "../state/project";
  import { keyOfText } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import Desk from "./Desk.svelte";
  import LabelSearch from "./LabelSearch.svelte";

  interface Props {
    queue: ReviewQueue;
    /** A text has one label at most, so choosing it is the whole decision. */
    isSingle: boolean;
    search: (query: string) => Promise<Tag[]>;
    /** The keys of the texts that were passed over. */
    skipped: string[];
  }

  let { queue, isSingle, search, skipped = $bindable() }: Props = $props();

  const REASONS: Record<Doubt, string> = {
    unsure: "the model is unsure",
    disputed: "your training records disagree on it",
    "non-answer": "it is on the list of non-answers",
    "no-text": "it has no text",
  };

  let desk = $state<Desk>();
  let finder = $state<LabelSearch>();
  let history = $state.raw<Input[]>([]);

  // The worker's queue lags behind quick fingers, so what was just decided is left out here.
  const decided = $derived(new Set(workspace.project.corrections.map(({ text }) => keyOfText(text))));
  const waiting = $derived(queue.first.filter(({ text }) => !decided.has(keyOfText(text))));
  const left = $derived(queue.total - (queue.first.length - waiting.length));
  const current = $derived(waiting.find(({ text }) => !skipped.includes(keyOfText(text))));
  const key = $derived(current && keyOfText(current.text));
  /** The labels ticked so far. They start afresh with each text. */
  let picked = $derived.by((): Tag[] => (void key, []));
  const options = $derived(
    [...(current?.candidates ?? []), ...picked].filter(
      (tag, at, all) => all.findIndex(({ id }) => id === tag.id) === at,
    ),
  );
  const isPicked = (tag: Tag) => picked.some(({ id }) => id === tag.id);

  function decide(tags?: Tag[]) {
    if (!current) return;
    const { text } = current;
    history = [...history, text];
    if (tags)
      correct(
        text,
        tags.map(({ id }) => id),
      );
    else skipped = [...skipped, keyOfText(text)];
    desk?.focus();
  }

  function choose(tag: Tag) {
    if (isSingle) return decide([tag]);
    picked = isPicked(tag) ? picked.filter(({ id }) => id !== tag.id) : [...picked, tag];
    desk?.focus();
  }

  function undo() {
    const last = history.at(-1);
    if (last === undefined) return;
    history = history.slice(0, -1);
    skipped = skipped.filter((other) => other !== keyOfText(last));
    withdrawCorrection(last);
    desk?.focus();
  }

  const keys = $derived({
    ...Object.fromEntries(options.slice(0, 9).map((tag, index) => [index + 1, () => choose(tag)])),
    enter: picked.length > 0 ? () => decide(picked) : undefined,
    "/": () => finder?.focus(),
    n: () => decide([]),
    s: () => decide(),
    u: undo,
  });
</script>

{#if current}
  <p class="note">
    {plural(left, "text")} to review. This one is in {plural(current.rows, "row")}, and {REASONS[current.doubt]}.
  </p>
  <Desk label="Review" text={current.text} {keys} bind:this={desk}>
    {#each options as tag, index (tag.id)}
      <button class="option" aria-pressed={isSingle ? undefined : isPicked(tag)} onclick={() => choose(tag)}>
        <kbd>{index + 1}</kbd>
        <span><LabelName label={tag} /> <small class="note">{branchOf(tag)}</small></span>
        {#if index < current.candidates.length}<b>{percent(tag.score)}</b>{/if}
      </button>
    {:else}
      <p class="note">The model has no guess.</p>
    {/each}
    <LabelSearch {search} onchoose={choose} onleave={() => desk?.focus()} bind:this={finder} />
    <div class="row">
      {#if !isSingle}
        <button class="primary" disabled={picked.length === 0} onclick={() => decide(picked)}>
          <kbd>Enter</kbd> Done
        </button>
      {/if}
      <button onclick={() => decide([])}><kbd>N</kbd> No label fits</button>
      <button onclick={() => decide()}><kbd>S</kbd> Skip</button>
      <button disabled={history.length === 0} onclick={undo}><kbd>U</kbd> Undo</button>
    </div>
  </Desk>
{:else}
  <div class="row" role="status">
    <span>{left === 0 ? "Nothing is left to review." : `${plural(left, "text")} left.`}</span>
    {#if skipped.length > 0}<button onclick={() => (skipped = [])}>Go back to the skipped ones</button>{/if}
    {#if history.length > 0}<button onclick={undo}>Undo the last</button>{/if}
  </div>
{/if}

<style>
  .option {
    justify-content: start;
    gap: 0.6rem;
    font-weight: 450;
    text-align: left;
  }

  .option span {
    flex: 1;
  }

  .option[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0.3rem 0 var(--accent);
  }

  small {
    margin-left: 0.4rem;
    font-size: 0.75rem;
  }

  @media (max-width: 40rem) {
    small {
      display: none;
    }
  }
</style>
