<script lang="ts">
  import type { Session } from "tagfall/train";
  import type { DataSetChoice } from "../../../data/choice.svelte";
  import Chapter from "../../../frame/Chapter.svelte";
  import { count, percent } from "../../../frame/format";
  import Formula from "../../../frame/Formula.svelte";
  import { liveTask } from "../../../task/live.svelte";
  import { jobs } from "../jobs";
  import type { Settings } from "../state.svelte";
  import DocumentsFigure from "./DocumentsFigure.svelte";

  const { session, settings, data }: { session: Session; settings: Settings; data: DataSetChoice } = $props();
  // svelte-ignore state_referenced_locally (the lesson makes its session once)
  const task = liveTask(
    jobs.documents,
    session,
    () => {
      const { chapter, method, keep, features, seed } = settings;
      return chapter === "documents" ? { dataSet: data.current, method, keep, features, seed } : undefined;
    },
    { adjustable: ["keep", "features"] },
  );
  const reduction = $derived(task.result?.trace.reduction);
</script>

<Chapter id="documents" name="Real documents" question="What does that look like with words?">
  <p>
    A document is a point too, with an axis for every word: {reduction
      ? count(reduction.funnel.features)
      : "hundreds of"}
    axes here. Its place along an axis is that word's share of its words, and distance works as before:
  </p>
  <Formula
    block
    tex={String.raw`\sqrt{\textstyle\sum_t (x_t - w_t)^2} < \live{${reduction?.distance?.toFixed(3) ?? "\\theta"}}`}
  />
  <p>
    Long texts have small shares, and so lie closer together than short ones: no threshold suits every collection. You
    say what share to keep, {percent(settings.keep)} now, and the engine finds the threshold and the groups to keep.
  </p>
  <p>
    Among short texts, the support groups often hold more than that. A cut on their multipliers would then keep only the
    oddities, so the engine departs from the paper: it takes first the groups that add most new words to their labels.
  </p>
  <p>
    <b>The map is only a projection.</b> It draws documents with like words near each other (by t-SNE), and it holds still
    as the settings change. The engine never sees it, so a group's members may lie far apart here.
  </p>
  <p class="try">
    Go through the seven steps, and click any mark to read it. Are the members of a group really alike? Which documents
    are thrown away?
  </p>
  {#snippet figure()}<DocumentsFigure {task} {settings} {data} />{/snippet}
</Chapter>
