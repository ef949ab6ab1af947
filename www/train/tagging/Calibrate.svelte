<!-- @component A person codes rows drawn at random, and the model's scores are fitted to them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Tag } from "tagfall";
  import type { Document, Session } from "tagfall/train";
  import { count, plural } from "../../frame/format";
  import { Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { jobs, type Setup } from "../jobs/records";
  import { whenChanged } from "../state/actions.svelte";
  import { calibrationOf, subjectOf } from "../state/cutoff";
  import { correct, withdrawCorrection } from "../state/decide";
  import { correctionsLearnedBy, keyOf, type TrainedModel } from "../state/project";
  import { keyOfText } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import Coding from "./Coding.svelte";

  interface Props {
    session: Session;
    model: TrainedModel;
    setup: Setup;
    search: (query: string) => Promise<Tag[]>;
  }

  const { session, model, setup, search }: Props = $props();

  const [LEAST, ENOUGH] = [50, 300];
  // svelte-ignore state_referenced_locally (a file has one session for life)
  const [drawing, fitting] = [new Task(jobs.draw, session), new Task(jobs.calibrate, session)];
  const { project } = $derived(workspace);
  const drawn = $derived(drawing.result ?? []);

  /** The coded start of the random order. A text that was decided in review counts when its turn comes. */
  const sample = $derived.by(() => {
    const decided = new Map(project.corrections.map((correction) => [keyOfText(correction.text), correction]));
    const coded = drawn.map(({ text }) => decided.get(keyOfText(text)));
    return coded.slice(0, coded.includes(undefined) ? coded.indexOf(undefined) : undefined) as Document[];
  });
  const next = $derived(drawn[sample.length]);
  const last = $derived(sample.at(-1));
  const isFitted = $derived(keyOf(calibrationOf(project)?.sample) === keyOf(sample));

  // A text that the model has learned would flatter it, so none is drawn.
  whenChanged(
    () => ({ setup, rules: { corrections: correctionsLearnedBy(model), nonAnswers: project.nonAnswers } }),
    (input) => drawing.run(input),
  );
  whenChanged(
    () => subjectOf(project),
    () => {
      drawing.result = undefined;
      fitting.forget();
    },
  );

  $effect(() => {
    const fitted = fitting.result;
    if (fitted) untrack(() => workspace.update({ calibration: { ...fitted, subject: subjectOf(project) } }));
  });
</script>

<p>
  Code these rows, which are drawn at random, and the scores are fitted to this very file. It takes {LEAST} at least, and
  {ENOUGH} make a firm promise. Do it after retraining: a new model needs a new sample.
</p>
<div class="row">
  <b role="status">{count(sample.length)} coded</b>
  <progress aria-label="Coded" max={Math.min(ENOUGH, drawn.length) || 1} value={sample.length}></progress>
  <button
    class="primary"
    disabled={sample.length < LEAST || isFitted || fitting.status === "running"}
    onclick={() => fitting.run({ model: model.file, sample })}
  >
    {isFitted ? "Calibrated" : "Calibrate the scores"}
  </button>
</div>
<TaskStatus task={drawing} label="Drawing" />
<TaskStatus task={fitting} label="Calibrating" />
{#if next}
  <Coding
    label="Code"
    {...next}
    isSingle={model.report.model.singleLabel}
    {search}
    ondecide={(labels) => correct(next.text, labels)}
    onundo={last && (() => withdrawCorrection(last.text))}
  />
{:else if drawing.status === "done"}
  <p class="note">Nothing is left to draw: you have coded all {plural(drawn.length, "text")}.</p>
{/if}

<style>
  progress {
    flex: 1 1 6rem;
    accent-color: var(--accent);
  }
</style>
