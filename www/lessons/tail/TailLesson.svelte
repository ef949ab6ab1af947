<script lang="ts">
  import { DataSetChoice } from "../../data/choice.svelte";
  import DataSetPicker from "../../data/DataSetPicker.svelte";
  import { medline } from "../../data/samples";
  import Lesson from "../../frame/Lesson.svelte";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import Chapters from "./Chapters.svelte";
  import { jobs } from "./jobs";
  import { tailSettings } from "./state.svelte";

  const settings = tailSettings();
  const data = new DataSetChoice(medline);
  const session = startSession();
  const counting = new Task(jobs.survey, session);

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
  <Lesson toolbar={picker}><Chapters survey={counting.result} {data} {session} {settings} /></Lesson>
{:else}
  <div class="page">{@render picker()}</div>
{/if}
