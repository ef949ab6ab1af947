<script lang="ts">
  import Lesson from "../../frame/Lesson.svelte";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import FormulaChapters from "./FormulaChapters.svelte";
  import { jobs } from "./jobs";
  import { costSettings, outlineOf } from "./state.svelte";
  import TimingChapters from "./TimingChapters.svelte";

  const settings = costSettings();
  const session = startSession();
  const costing = new Task(jobs.costs, session);
  const recomputing = new Task(jobs.paper, session);

  recomputing.run(undefined);
  $effect(() => {
    costing.run(outlineOf(settings));
  });
</script>

{#if costing.result && recomputing.result}
  <Lesson>
    <FormulaChapters costed={costing.result} paper={recomputing.result} {settings} />
    <TimingChapters {session} {settings} />
  </Lesson>
{:else}
  <div class="page"><TaskStatus task={recomputing.result ? costing : recomputing} label="Starting the engine" /></div>
{/if}
