<script lang="ts">
  import { DataSetChoice } from "../../data/choice.svelte";
  import DataSetPicker from "../../data/DataSetPicker.svelte";
  import { medline } from "../../data/samples";
  import Lesson from "../../frame/Lesson.svelte";
  import { JobWorker } from "../../worker/client.svelte";
  import TaskStatus from "../../worker/TaskStatus.svelte";
  import Chapters from "./Chapters.svelte";
  import type { jobs } from "./jobs";
  import Jobs from "./jobs?worker";
  import { tailSettings } from "./state.svelte";

  const settings = tailSettings();
  const data = new DataSetChoice(medline);
  const worker = new JobWorker<typeof jobs>(Jobs);
  const counting = worker.task("survey");

  $effect(() => {
    counting.run(data.current);
  });

  function forgetPicks() {
    settings.rank = 0;
    settings.level = 0;
  }
</script>

{#snippet picker()}
  <DataSetPicker choice={data} onchange={forgetPicks} />
  <TaskStatus task={counting} label="Counting labels" />
{/snippet}

{#if counting.result}
  <Lesson toolbar={picker}><Chapters survey={counting.result} {data} {worker} {settings} /></Lesson>
{:else}
  <div class="page">{@render picker()}</div>
{/if}
