<!-- @component The user judges a random sample of the automatic tags, and learns their precision on this file. -->
<script lang="ts">
  import type { Audit, Rules } from "tagfall/records";
  import type { Session } from "tagfall/train";
  import { count, percent, plural } from "../../frame/format";
  import type { Job } from "../../task/job";
  import { Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { jobs, LEAST_CHECKED, type Setup } from "../jobs/records";
  import LabelName from "../parts/LabelName.svelte";
  import { calibrationOf, subjectOf } from "../state/cutoff";
  import * as decide from "../state/decide";
  import { undoable } from "../state/history";
  import { isSameText } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import Desk from "./Desk.svelte";

  const { session, setup, rules, audit }: { session: Session; setup: Setup; rules: Rules; audit: Audit } = $props();

  const { judgements } = $derived(workspace.project);
  const { next, checked, precision } = $derived(audit);
  let desk = $state<Desk>();

  const calibrate: Job<void, void> = async (_, inWorker) => {
    const [subject, sampled] = [subjectOf(workspace.project), judgements.length];
    const fitted = await jobs.rescale({ setup, rules, judgements }, inWorker);
    workspace.update({ calibration: { ...fitted, subject, checked: sampled } });
  };
  // svelte-ignore state_referenced_locally (a file has one session for life)
  const fitting = new Task(calibrate, session);
  const isFitted = $derived(calibrationOf(workspace.project)?.checked === judgements.length);

  function judge(isRight: boolean) {
    // Until the worker draws the next, the one on show has been judged already.
    if (!next || judgements.some(({ text, label }) => isSameText(text, next.text) && label === next.tag.id)) return;
    decide.judge({ text: next.text, label: next.tag.id, isRight });
    desk?.focus();
  }

  function undo() {
    void decide.undo(undoable(workspace.history, "judgement"));
    desk?.focus();
  }
</script>

<p role="status">
  {#if audit.tags === 0}
    The model has tagged nothing on its own. Lower the cut-off to let it.
  {:else if checked === 0}
    To learn how well the model does on this very file, judge some of its {plural(audit.tags, "tag")}, drawn at random.
    Fifty give a fair idea.
  {:else if !next}
    You have checked every automatic tag: <b>{percent(precision.value)}</b> are right.
  {:else}
    Of {count(checked)} checked, <b>{percent(precision.value)}</b> are right. So of all {plural(
      audit.tags,
      "automatic tag",
    )}
    in this file, very likely <b>{percent(precision.lower)} to {percent(precision.upper)}</b> are.
  {/if}
</p>
{#if judgements.length > checked + 1}
  <p class="note">
    You have judged {plural(judgements.length, "tag")}, and all are kept. The cut-off, the model or the file has changed
    since, and a fair sample must draw from every tag that is given now. The others count again as the draw reaches
    them.
  </p>
{/if}
{#if next}
  <Desk label="Check" text={next.text} keys={{ y: () => judge(true), n: () => judge(false), u: undo }} bind:this={desk}>
    <p><span class="tag"><LabelName label={next.tag} /></span></p>
    <div class="row">
      <button onclick={() => judge(true)}><kbd>Y</kbd> Right</button>
      <button onclick={() => judge(false)}><kbd>N</kbd> Wrong</button>
      <button disabled={judgements.length === 0} onclick={undo}><kbd>U</kbd> Undo</button>
    </div>
  </Desk>
  <p class="note">A tag that you judge wrong goes to review.</p>
{/if}
{#if audit.tags >= LEAST_CHECKED || isFitted}
  <div class="row">
    <button
      class="primary"
      disabled={checked < LEAST_CHECKED || isFitted || fitting.status === "running"}
      onclick={() => fitting.run()}
    >
      {isFitted ? "Calibrated" : "Calibrate the scores"}
    </button>
    <span class="note">
      {LEAST_CHECKED} checks or more can fit the scores to this file. Tags that then fall below the cut-off go to review.
    </span>
  </div>
{/if}
<TaskStatus task={fitting} label="Calibrating" />

<style>
  .tag {
    display: inline-block;
    padding: 0.25rem 0.7rem;
    border: 1px solid var(--manila-edge);
    border-radius: 0.5rem;
    background: var(--manila);
  }
</style>
