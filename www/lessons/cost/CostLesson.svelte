<script lang="ts">
  import Lesson from "../../frame/Lesson.svelte";
  import { liveTask } from "../../task/live.svelte";
  import { startSession } from "../../task/task.svelte";
  import FormulaChapters from "./FormulaChapters.svelte";
  import { jobs } from "./jobs";
  import { costSettings, outlineOf } from "./state.svelte";
  import TimingChapters from "./TimingChapters.svelte";

  const settings = costSettings();
  const session = startSession();
  const costing = liveTask(jobs.costs, session, () => outlineOf(settings), {
    adjustable: ["branching", "depth", "beta", "exponent", "labels"],
  });
  const recomputing = liveTask(jobs.paper, session, () => ({}));
</script>

<Lesson needs={{ "Starting the engine": costing, "Working out the paper’s example": recomputing }}>
  {#if costing.result && recomputing.result}
    <FormulaChapters costed={costing.result} paper={recomputing.result} {settings} />
    <TimingChapters {session} {settings} />
  {/if}
</Lesson>
