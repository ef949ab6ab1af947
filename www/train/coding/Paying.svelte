<!-- @component Whether more coding still pays: what the later half of the decisions gained on the random sample. -->
<script lang="ts">
  import { count, percent, plural } from "../../frame/format";
  import type { Job } from "../../task/job";
  import { startSession, Task } from "../../task/task.svelte";
  import { jobs } from "../jobs/coding";
  import { whenChanged } from "../state/actions.svelte";
  import { keyOf, type Recipe, recipeOf, type TrainedModel } from "../state/project";
  import { workspace } from "../state/workspace.svelte";
  import { payoffSubjectOf, stillPays } from "./plan";

  const { model, left, onreview }: { model: TrainedModel; left: number; onreview: () => void } = $props();

  const { payoff } = $derived(workspace.project);
  /** A model's key has no files, and holds only for the data that it was made from. */
  const recipe = $derived.by(() => {
    const { corrections, sample } = JSON.parse(model.recipe) as Recipe;
    const made = { ...recipeOf(workspace.project), corrections, sample };
    return keyOf(made) === model.recipe ? made : undefined;
  });
  const subject = $derived(recipe && payoffSubjectOf(recipe));

  const weigh: Job<{ recipe: Recipe; after: number; of: string }, void> = async (
    { of, ...input },
    inWorker,
    report,
  ) => {
    const weighed = await jobs.weigh(input, inWorker, report);
    workspace.update({ payoff: weighed && { ...weighed, of } });
  };
  const weighing = new Task(weigh, startSession());

  whenChanged(
    () => subject ?? null,
    (of) => {
      const after = model.report.estimate?.evaluation.accuracy.value;
      if (recipe && of && of !== payoff?.of && after !== undefined) weighing.run({ recipe, after, of });
    },
  );
</script>

{#if payoff && subject}
  {const { decisions, before, after } = $derived(payoff)}
  {const change = $derived(
    `Your last ${plural(decisions, "decision")} took its first choice from ${percent(before)} right to ${percent(after)}`,
  )}
  {#if stillPays(payoff, left)}
    <p data-payoff><b>Coding still pays.</b> {change}: about {count((after - before) * left)} more texts.</p>
  {:else}
    <p class="row advice" data-payoff>
      <span>
        <b>More coding seems to have stopped paying.</b>
        {change}. Let it tag the rest, and review its doubts.
      </span>
      <button onclick={onreview}>Tag the rest</button>
    </p>
  {/if}
{/if}
{#if weighing.status === "failed"}<p class="problem" role="alert">{weighing.error}</p>{/if}
