<!-- @component Coding a file from nothing, while a model learns from it in the background. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Session } from "tagfall/train";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { type DataToCode, jobs } from "../jobs/coding";
  import Panel from "../parts/Panel.svelte";
  import { whenChanged } from "../state/actions.svelte";
  import { workspace } from "../state/workspace.svelte";
  import Advanced from "../training/Advanced.svelte";
  import Meaning from "../training/Meaning.svelte";
  import NextText from "./NextText.svelte";
  import { isBehind, isFarBehind } from "./plan";
  import Standing from "./Standing.svelte";

  interface Props {
    session: Session;
    data: DataToCode;
    training: Task;
    ontrain: () => void;
    onreview: () => void;
  }

  const { session, data, training, ontrain, onreview }: Props = $props();

  /** After a pause this long, the model catches up with every decision. */
  const PAUSE_MS = 8000;
  // The steps' own worker is busy learning.
  const picker = startSession();
  const drawing = new Task(jobs.draw, picker);
  const { project } = $derived(workspace);
  let isOnlyRandom = $state(false);
  let visibility = $state(document.visibilityState);

  whenChanged(
    () => data,
    (input) => drawing.restart(input),
  );

  // A tab that was left open here must not change the model under the work in another.
  $effect(() => {
    if (visibility === "hidden" || training.status !== "idle" || !isBehind(project)) return;
    const timer = setTimeout(ontrain, untrack(() => isFarBehind(project)) ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="halves">
  <Panel title="The next text">
    <TaskStatus task={drawing} label="Reading" />
    {#if drawing.result}<NextText {picker} {data} drawing={drawing.result} {isOnlyRandom} />{/if}
  </Panel>
  <div class="side">
    <Standing texts={drawing.result?.texts ?? 0} {training} {onreview} bind:isOnlyRandom />
    <Meaning {session} />
    <Panel title="Settings"><Advanced hasTaxonomy={data.taxonomyFile !== undefined} /></Panel>
  </div>
</div>

<style>
  .halves,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }

  @media (min-width: 56rem) {
    .halves {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
