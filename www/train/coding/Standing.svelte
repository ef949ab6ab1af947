<!-- @component How much of the file the model can now code, and how well, by the random sample alone. -->
<script lang="ts">
  import Switch from "../../controls/Switch.svelte";
  import { count, percent, plural } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import type { Task } from "../../task/task.svelte";
  import { LEAST_SAMPLE } from "../jobs/measure";
  import Panel from "../parts/Panel.svelte";
  import CutoffSlider from "../quality/CutoffSlider.svelte";
  import { atCutoff, cutoffOf } from "../state/cutoff";
  import { correctionsLearnedBy, recipeOf } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import Paying from "./Paying.svelte";
  import { isBehind } from "./plan";

  interface Props {
    /** How many distinct texts had no label at the start. */
    texts: number;
    training: Task;
    isOnlyRandom: boolean;
    onreview: () => void;
  }

  let { texts, training, isOnlyRandom = $bindable(), onreview }: Props = $props();

  const { project } = $derived(workspace);
  const { model, corrections } = $derived(project);
  const drawn = $derived(recipeOf(project).sample?.length ?? 0);
  const left = $derived(Math.max(0, texts - corrections.length));
  const cutoffs = $derived(model?.sampled ? model.report.estimate?.evaluation.cutoffs : undefined);
  const at = $derived(cutoffs && atCutoff(cutoffs, cutoffOf(project)));
</script>

<Panel title="How far you are">
  <div>
    <Stat value={count(corrections.length)} label="coded" colour="var(--good)" />
    <Stat value={count(drawn)} label="drawn at random" />
    <Stat value={count(left)} label="texts left" />
  </div>
  {#if model?.sampled}
    <p data-estimate>
      {#if at?.precision === undefined}
        Only {count(at?.documents ?? 0)} of your {plural(model.sampled, "random text")} reach the cut-off, which is too few
        to promise anything. Code on, or lower it.
      {:else}
        The model can now code <b>about {percent(at.share)}</b> of the rest, and
        <b>at least {percent(Math.floor(at.precision * 100) / 100)}</b> of its tags should be right. That is measured on
        {plural(model.sampled, "random text")} that it never learns from.
      {/if}
    </p>
    <CutoffSlider bind:cutoff={() => cutoffOf(project), (cutoff) => workspace.update({ cutoff })} />
    <Paying {model} {left} {onreview} />
  {:else}
    <p>
      Picked texts cannot measure a model, so some are drawn at random.
      {#if drawn < LEAST_SAMPLE}
        After {count(LEAST_SAMPLE - drawn)} more of those, this will say how much of the file the model can code.
      {:else}
        The model gets too few of those right to say how much it can code. Code on.
      {/if}
    </p>
  {/if}
  <Switch label="Draw only at random, for a firmer estimate" bind:checked={isOnlyRandom} />
  <p class={training.status === "failed" ? "problem" : "note"} data-learning>
    {#if training.status === "failed"}
      It could not learn, though your decisions are kept: {training.error}
    {:else if training.status === "running"}
      {const { stage = "starting", done = 0, total = 0 } = $derived({ ...training.progress })}
      Learning in the background: {stage}{total > 0 ? `, ${percent(done / total)}` : ""}…
    {:else if model && isBehind(project)}
      The model has learned from {plural(correctionsLearnedBy(model).length, "decision")}, and catches up when you
      pause.
    {:else if model}
      The model is up to date.
    {:else}
      A model starts to learn from your first decisions.
    {/if}
  </p>
</Panel>
