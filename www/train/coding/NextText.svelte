<!-- @component One text after another: mostly those that teach the most, and now and then one of the random sample. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Session } from "tagfall/train";
  import Switch from "../../controls/Switch.svelte";
  import { shorten } from "../../frame/format";
  import type { Job } from "../../task/job";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { type DataToCode, type Drawing, jobs } from "../jobs/coding";
  import { whenChanged } from "../state/actions.svelte";
  import { spell, takeTurn, undo } from "../state/decide";
  import { undoable } from "../state/history";
  import { correctionsLearnedBy, keyOf, picksOf, turnsOf } from "../state/project";
  import { inOneLine, plainKeyOf } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import Coding from "../tagging/Coding.svelte";
  import { firstFree, isRandomDue, roundOf, takenOf } from "./plan";

  interface Props {
    picker: Session;
    data: DataToCode;
    drawing: Drawing;
    isOnlyRandom: boolean;
  }

  const { picker, data, drawing, isOnlyRandom }: Props = $props();

  /** The next round is picked while this many texts are still waiting. */
  const RESERVE = 5;
  const RECENT = 12;
  const { project } = $derived(workspace);
  const [turns, taken, picks] = $derived([turnsOf(project), takenOf(project), picksOf(project)]);
  const waiting = $derived(picks.filter((text) => !taken.has(plainKeyOf(text))));

  /** It gives the number of texts that were taken when none was left to pick. */
  const pickMore: Job<void, number | undefined> = async (_, inWorker, report) => {
    const [isFirst, of, size] = [picks.length === 0, keyOf(data.uncoded), taken.size];
    const texts = await jobs.pick(
      {
        pool: drawing.pool,
        taken: [...[...project.corrections, ...turns].map(({ text }) => text), ...picks],
        count: roundOf(drawing.texts, isFirst),
        model: isFirst && data.files.length === 0 ? undefined : project.model,
      },
      inWorker,
      report,
    );
    // Another tab may have been quicker.
    if (texts.length > 0 && waiting.length <= RESERVE) workspace.update({ picks: { of, texts: [...picks, ...texts] } });
    return texts.length === 0 ? size : undefined;
  };
  // svelte-ignore state_referenced_locally (the step has one session for life)
  const picking = new Task(pickMore, picker);
  const isPickedOut = $derived(picking.result !== undefined && picking.result <= taken.size);
  $effect(() => {
    const isFree = picking.status === "idle" || picking.status === "done";
    if (isFree && waiting.length <= RESERVE && !isPickedOut) untrack(() => picking.run());
  });

  const next = $derived.by(() => {
    const isRandom = isOnlyRandom || isRandomDue(turns) || (isPickedOut && waiting.length === 0);
    const text = isRandom ? firstFree(drawing.pool, taken) : waiting[0];
    return text === undefined ? undefined : { text, isRandom };
  });

  // Searching and offering must never wait for a long job.
  const session = startSession();
  const offering = new Task(jobs.offer, session);
  const shown = $derived(offering.result);
  const learned = $derived(project.model ? correctionsLearnedBy(project.model).flatMap(({ labels }) => labels) : []);
  const search = (query: string) => jobs.search({ data, corrections: project.corrections, query }, { session });
  let isBare = $state(false);
  $effect(() => {
    if (shown) isBare = shown.candidates.length === 0;
  });

  // A new model must not move the labels under a finger, so it has a say only where there were none.
  whenChanged(
    () => ({ next, model: isBare && project.model?.file }),
    () => {
      const recent = [...new Set(project.corrections.flatMap(({ labels }) => labels).slice(-RECENT))].reverse();
      const isOffered = keyOf(next?.text) === keyOf(shown?.text) && next?.isRandom === shown?.isRandom && !isBare;
      if (next && !(isOffered && offering.status === "done"))
        offering.run({ ...next, data, model: project.model, recent, learned });
    },
  );

  const isSettled = $derived(
    next !== undefined && offering.status === "done" && keyOf(shown?.text) === keyOf(next.text),
  );
  const isDone = $derived(!next && (isPickedOut || firstFree(drawing.pool, taken) === undefined));
  const lastStep = $derived(undoable(workspace.history, "turn"));
  const last = $derived(lastStep?.changes.at(-1));
  const naming = new Task(jobs.names, session);
  whenChanged(
    () => (last?.kind === "correction" ? last.labels : []),
    (labels) => naming.run({ data, labels }),
  );

  const hasSeveral = () =>
    project.corrections.some(({ labels }) => labels.length > 1) ||
    (data.files.length > 0 && project.model?.report.model.singleLabel === false);
  let wantsSeveral = $state(untrack(hasSeveral));
  let coding = $state<Coding>();
  $effect(() => coding?.focus());

  /** A key that comes before the next text does is for no text. */
  function decide(labels?: string[]) {
    if (next && isSettled) takeTurn({ ...next, of: keyOf(data.uncoded) }, labels);
  }
</script>

{#if isDone}
  <div class="row" role="status">
    <span>You have seen every text. The Tag step has the finished file.</span>
    {#if lastStep}<button onclick={() => undo(lastStep)}>Undo the last</button>{/if}
  </div>
{:else if shown}
  <div class="desk" aria-busy={!isSettled}>
    <p class="note" data-turn={shown.isRandom ? "random" : "picked"}>
      {#if shown.isRandom}
        <b>Drawn at random</b>, to measure the model. A skip counts as a miss.
      {:else}
        <b>Picked</b>, because it will teach the model much.
      {/if}
    </p>
    <Coding
      label="Code"
      text={shown.text}
      candidates={shown.candidates}
      isSingle={!wantsSeveral}
      {search}
      ondecide={decide}
      onskip={() => decide()}
      onundo={lastStep && (() => undo(lastStep))}
      bind:this={coding}
    />
  </div>
  <Switch label="A text can have several labels" bind:checked={wantsSeveral} />
{/if}
{#if last}
  <p class="note last">
    Last: “{shorten(inOneLine(last.text), 60)}” →
    <b>
      {last.kind === "correction" ? spell(naming.status === "done" ? (naming.result ?? []) : last.labels) : "skipped"}
    </b>
  </p>
{/if}
{#if !next && !isDone}<TaskStatus task={picking} label="Picking texts" />{/if}
<TaskStatus task={offering} label="Finding labels" />

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  /* Only a wait that can be noticed is shown. */
  [aria-busy="true"] {
    opacity: 0.45;
    transition: opacity 0s 0.25s;
  }

  .last {
    overflow-wrap: anywhere;
  }
</style>
