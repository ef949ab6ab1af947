<script lang="ts">
  import type { Session } from "tagfall/train";
  import type { DataSetChoice } from "../../../data/choice.svelte";
  import Chapter from "../../../frame/Chapter.svelte";
  import { count } from "../../../frame/format";
  import Formula from "../../../frame/Formula.svelte";
  import { liveTask } from "../../../task/live.svelte";
  import { jobs } from "../jobs";
  import type { Settings } from "../state.svelte";
  import ExperimentFigure from "./ExperimentFigure.svelte";

  const { session, settings, data }: { session: Session; settings: Settings; data: DataSetChoice } = $props();
  // svelte-ignore state_referenced_locally (the lesson makes its session once)
  const task = liveTask(jobs.experiment, session, () => {
    const { chapter, size, keep, seed } = settings;
    return chapter === "experiment" ? { dataSet: data.current, size: Number(size), keep, seed } : undefined;
  });
  const tested = $derived(task.result?.[0]?.testDocuments);
</script>

<Chapter id="experiment" name="The experiment" question="Is it better than throwing them away at random?">
  <p>
    Morariu, Vințan and Vințan kept 60% of some news stories in this way. They lost 1 to 2 points of accuracy, where a
    random subset lost 7 or 8. Your browser is repeating their experiment on the 24 largest labels, with their two
    kernels:
  </p>
  <Formula block tex={String.raw`(2d + x\cdot x')^d \qquad e^{-\|x-x'\|^2/(nC)}`} />
  <p>
    <Formula tex="n" /> counts the words that either document has. A word's count becomes 1 (<i>binary</i>), a share of
    the largest count (<i>nominal</i>, in the first chart), or <Formula tex={String.raw`{1+\ln(1+\ln\text{count})}`} />
    (<i>SMART</i>, in the second).
  </p>
  <p>
    One thing differs. The paper tested each reduced set on a part of itself. Here all four sets face the same
    {tested ? count(tested) : ""} documents, which reduction never touched.
  </p>
  <p class="try">Draw other documents a few times. Which gaps last, and which were luck? Then keep only 30%.</p>
  {#snippet figure()}<ExperimentFigure {task} {settings} {data} />{/snippet}
</Chapter>
