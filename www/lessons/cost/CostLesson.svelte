<script lang="ts">
  import Lesson from "../../frame/Lesson.svelte";
  import { JobWorker } from "../../worker/client.svelte";
  import TaskStatus from "../../worker/TaskStatus.svelte";
  import FormulaChapters from "./FormulaChapters.svelte";
  import type { jobs } from "./jobs";
  import Jobs from "./jobs?worker";
  import { costSettings, outlineOf } from "./state.svelte";
  import TimingChapters from "./TimingChapters.svelte";

  const settings = costSettings();
  const worker = new JobWorker<typeof jobs>(Jobs);
  const costing = worker.task("costs");
  const recomputing = worker.task("paper");

  recomputing.run(undefined);
  $effect(() => {
    costing.run(outlineOf(settings));
  });
</script>

{#if costing.result && recomputing.result}
  <Lesson>
    <FormulaChapters costed={costing.result} paper={recomputing.result} {settings} />
    <TimingChapters {worker} {settings} />
  </Lesson>
{:else}
  <div class="page"><TaskStatus task={recomputing.result ? costing : recomputing} label="Starting the engine" /></div>
{/if}
