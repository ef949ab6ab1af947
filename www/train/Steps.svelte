<!-- @component The six steps of one project, and the work that goes on from step to step: reading and training. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { integer, urlSettings } from "../frame/settings.svelte";
  import { href, route } from "../shell/route.svelte";
  import { Task } from "../task/task.svelte";
  import TaskStatus from "../task/TaskStatus.svelte";
  import CodeStep from "./coding/CodeStep.svelte";
  import { isBehind } from "./coding/plan";
  import DataStep from "./data/DataStep.svelte";
  import { jobs } from "./jobs/data";
  import QualityStep from "./quality/QualityStep.svelte";
  import LessonsStep from "./saving/LessonsStep.svelte";
  import SaveStep from "./saving/SaveStep.svelte";
  import { whenChanged } from "./state/actions.svelte";
  import { calibrationOf } from "./state/cutoff";
  import { hasData, isCurrent, recipeOf } from "./state/project";
  import { workspace } from "./state/workspace.svelte";
  import StepList from "./StepList.svelte";
  import TagStep from "./tagging/TagStep.svelte";
  import TrainStep from "./training/TrainStep.svelte";
  import { enterWorkshop } from "./workshop.svelte";

  const TRAIN = { name: "Train", title: "Train a model" };
  const CODE = { name: "Code", title: "Code some rows, and it learns the rest" };
  const settings = urlSettings({ step: integer(1, 1, 6) });
  const workshop = enterWorkshop();
  const { session, training } = workshop;
  const reading = new Task(jobs.read, session);

  const { project } = $derived(workspace);
  const { uncoded } = $derived(project.data);
  const understood = $derived(
    hasData(project.data) && reading.status !== "cancelled" ? reading.result?.understood : undefined,
  );
  const hasModel = $derived(project.model !== undefined && hasData(project.data));
  const steps = $derived([
    { name: "Data", title: "Bring your records", isOpen: true },
    { ...(uncoded ? CODE : TRAIN), isOpen: hasData(project.data) && !reading.result?.problem },
    { name: "Quality", title: "How good is it?", isOpen: hasModel },
    { name: "Tag", title: "Tag new records", isOpen: hasModel },
    { name: "Download", title: "Take the model with you", isOpen: hasModel },
    { name: "Explore", title: "See how it works, on your data", isOpen: hasModel },
  ]);
  const step = $derived(steps[settings.step - 1]?.isOpen ? settings.step : 1);
  const next = $derived(steps[step]);
  // Unless the data is public, the download is a model of its own, which is always up to date.
  const isStale = $derived(!isCurrent(project.model, project) && (step !== 5 || project.isPublic));
  let heading = $state<HTMLElement>();

  function turnTo(number: number) {
    if (step === 2 && number > 2 && uncoded && isBehind(project)) train();
    // Each step has a place in the browser's history, so that Back goes to the step before.
    if (number !== settings.step) route.open(href("train", { step: String(number) }), {});
    scrollTo(0, 0);
    heading?.focus({ preventScroll: true });
  }

  function train() {
    // Left to itself, a model with enough records stops giving the labels that have none. More work must not lose them.
    const hasNames = project.model?.report.unseenLabels || (uncoded && project.data.taxonomyFile);
    if (hasNames && project.settings.unseenLabels === undefined) {
      workspace.update({ settings: { ...project.settings, unseenLabels: true } });
    }
    workshop.train(recipeOf(project));
  }

  whenChanged(
    () => project.data,
    (data) => {
      workshop.keepTo(data);
      if (hasData(data)) reading.run(data);
      else settings.step = 1;
    },
  );

  // Starting again would repeat the old recipe, so the step's own button takes over.
  $effect(() => {
    if (training.status === "cancelled") training.forget();
  });
  whenChanged(
    () => recipeOf(project),
    () => training.status === "failed" && training.forget(),
  );

  $effect(() => {
    if (training.status !== "done") return;
    untrack(() => {
      training.forget();
      if (step === 2 && !uncoded) turnTo(3);
    });
  });
</script>

<StepList {steps} current={step} onchoose={turnTo} />
<h2 bind:this={heading} tabindex="-1">{steps[step - 1]?.title}</h2>

{#if step > 2}
  {#if training.status !== "running" && isStale}
    <p class="row advice">
      <span>
        The model has not yet learned from your latest corrections or changes.
        {#if calibrationOf(project)}A retrained one will need a new sample to be calibrated on.{/if}
      </span>
      <button onclick={train}><Icon name="reset" /> Retrain</button>
    </p>
  {/if}
{/if}
{#if step !== 2}<TaskStatus task={training} label={project.model ? "Retraining" : "Training"} />{/if}

{#if step === 1}
  <DataStep {reading} />
{:else if step === 2 && uncoded}
  <CodeStep {session} data={{ ...project.data, uncoded }} {training} ontrain={train} onreview={() => turnTo(4)} />
{:else if step === 2}
  <TrainStep {session} {understood} {training} ontrain={train} />
{:else if project.model && step === 3}
  <QualityStep model={project.model} />
{:else if project.model && step === 4}
  <TagStep model={project.model} />
{:else if project.model && step === 5}
  <SaveStep {session} model={project.model} />
{:else if project.model}
  <LessonsStep {session} model={project.model} />
{/if}

<nav class="row" aria-label="Previous and next">
  {#if step > 1}<button onclick={() => turnTo(step - 1)}><Icon name="left" /> Back</button>{/if}
  {#if next?.isOpen && (step > 1 || understood)}
    <button class="primary" onclick={() => turnTo(step + 1)}>Next: {next.name} <Icon name="right" /></button>
  {/if}
</nav>

<style>
  h2 {
    margin-block: 1.25rem 0.75rem;
    color: var(--accent);
    font-size: clamp(1.3rem, 2.2vw, 1.625rem);
  }

  nav {
    margin-top: 1.5rem;
  }
</style>
