<script lang="ts">
  import type { Session } from "tagfall/train";
  import Chapter from "../../../frame/Chapter.svelte";
  import Formula from "../../../frame/Formula.svelte";
  import { liveTask } from "../../../task/live.svelte";
  import { jobs } from "../jobs";
  import type { Settings } from "../state.svelte";
  import { arrivalAt, KERNELS } from "./arrivals";
  import { PointEditor } from "./editor.svelte";
  import GroupingFigure from "./GroupingFigure.svelte";
  import { countsOf } from "./stages";
  import SupportFigure from "./SupportFigure.svelte";

  const props: { session: Session; settings: Settings } = $props();
  // svelte-ignore state_referenced_locally (the lesson makes each of these once)
  const { session, settings } = props;

  const editor = new PointEditor(settings);
  const task = liveTask(
    jobs.plane,
    session,
    () => {
      const { distance, rate, cut, boundary } = settings;
      return { points: editor.points, distance, rate, cut, kernel: KERNELS[boundary] };
    },
    { adjustable: ["points", "distance", "rate", "cut", "kernel"] },
  );

  const latest = $derived(task.result && arrivalAt(task.result, "mean", editor.current + 1));
  const size = $derived(latest && !latest.opened ? String.raw`=\tfrac{1}{\live{${latest.members}}}` : "");
  const counts = $derived(task.result && countsOf(task.result[settings.method]));
</script>

<Chapter id="grouping" name="Grouping" question="Which examples say the same thing?">
  <p>
    Training costs more with every example, yet many examples only repeat their neighbours. So first gather them into
    groups, and let one <b>representative</b> speak for each.
  </p>
  <p>
    The points come one at a time, and their classes play no part. Draw a circle around the newcomer
    <Formula tex="x" />. If no representative is inside, it opens a new group. Otherwise it joins the nearest,
    <Formula tex="w" />, and pulls that a part <Formula tex="a" /> of the way:
  </p>
  <Formula block tex={String.raw`w \leftarrow w + a\,(x - w)`} />
  <p>
    With <Formula tex={String.raw`{a=\tfrac1n${size}}`} /> for a group of <Formula tex="n" />, the representative stays
    the <b>mean</b>, and soon settles. <b>Learning vector quantization</b> (LVQ) keeps
    <Formula tex={String.raw`{a=\live{${settings.rate.toFixed(2)}}}`} />, so it chases the latest member.
  </p>
  <p class="try">Press play. Drag a point, or click to add one. Then widen the threshold until the classes mix.</p>
  {#snippet figure()}<GroupingFigure {task} {settings} {editor} />{/snippet}
</Chapter>

<Chapter id="support" name="Support" question="Which groups hold up the boundary?">
  <p>
    A support vector machine (SVM) lays the widest road that it can between two classes: here, between the dashed lines.
    Its answer is a sum over the examples <Formula tex="x_i" />, with their classes <Formula tex="y_i=\pm1" /> and a measure
    of likeness, the kernel
    <Formula tex="k" />:
  </p>
  <Formula block tex={String.raw`f(x) = b + \sum_{i=1}^{\live{${counts?.groups ?? "m"}}} \alpha_i\, y_i\, k(x_i, x)`} />
  <p>
    Here the examples are the representatives. Each has a <b>multiplier</b>
    <Formula tex="\alpha_i" /> from 0 to 1, and for those safely off the road it is 0. The others, {counts?.support ??
      "a few"} here, are the
    <b>support vectors</b>.
  </p>
  <p>
    So keep the real points of each group with
    <Formula tex={String.raw`{\alpha_i > \live{${settings.cut.toFixed(2)}}}`} />, throw away the rest, and train again.
  </p>
  <p class="try">
    Step to the end, and raise the threshold or the cut. How few points still give the original boundary?
  </p>
  {#snippet figure()}<SupportFigure {task} {settings} {editor} />{/snippet}
</Chapter>
