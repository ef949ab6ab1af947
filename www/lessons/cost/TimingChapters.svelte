<script lang="ts">
  import type { Session } from "tagfall/train";
  import { DataSetChoice } from "../../data/choice.svelte";
  import { jobs as jobTitles } from "../../data/samples";
  import Chapter from "../../frame/Chapter.svelte";
  import Exercises from "../../exercises/Exercises.svelte";
  import Formula from "../../frame/Formula.svelte";
  import { liveTask } from "../../task/live.svelte";
  import { startSession } from "../../task/task.svelte";
  import { sheets } from "./exercises";
  import { jobs } from "./jobs";
  import { LEARNERS, LLSF_RANK } from "./learners";
  import PilotFigure from "./PilotFigure.svelte";
  import RaceFigure from "./RaceFigure.svelte";
  import type { Settings } from "./state.svelte";

  const { session, settings }: { session: Session; settings: Settings } = $props();
  const data = new DataSetChoice(jobTitles);
  // Timed jobs queue in a session of their own: they must not run side by side, nor hold up the sliders.
  const stopwatch = startSession();
  const race = liveTask(
    jobs.race,
    stopwatch,
    () => ({ dataSet: data.current, size: Number(settings.size), learners: LEARNERS.map(({ learner }) => learner) }),
    { onRequest: true },
  );
</script>

<Chapter id="pilots" name="A forecast" question="How long will it take on this device?">
  <p>
    The formulas count work, but you wait in seconds. To turn one into the other, Tagfall trains on a few small samples,
    each twice the one before, and times them. Your browser is doing that now.
  </p>
  <p>
    These <b>pilots</b> give the exponent <Formula tex="c" />, and the seconds <Formula tex="t" /> that a unit of work takes.
    Counting each node’s documents needs no training, so the rest is a sum over the classifiers:
  </p>
  <Formula block tex={String.raw`\text{time} \approx t \sum n^{c} + \text{overhead}`} />
  <p>The range widens with the distance from the pilots. Only then does the real training run, to check.</p>
  <p class="try">Switch learners. Whose line is steepest, and for whom does the tree make no difference?</p>
  {#snippet figure()}<PilotFigure session={stopwatch} {data} {settings} />{/snippet}
</Chapter>

<Chapter id="race" name="The race" question="Does the forecast come true?">
  <p>
    Five learners, each flat and in a tree. First all ten forecasts are made, from pilots on at most a fifth of the
    sample. Then all ten models are really trained, here, one after another.
  </p>
  <p>
    Each model then tags documents that it has not seen, and “Right” is how often its best label is a true one. That
    answers a question which the paper left open: what does the tree cost in accuracy?
  </p>
  <p>
    Expect a smaller saving than in chapter 2: these samples are small, and turning texts into vectors costs the same in
    either shape. Anything else that the device is doing will disturb the times, but not the accuracies.
  </p>
  <p class="try">Guess the winner first. Then race on the medical articles, which have many more labels.</p>
  <p class="note">
    To finish in seconds, LLSF keeps only {LLSF_RANK} directions, which is too few for a flat model of hundreds of labels.
  </p>
  {#snippet figure()}<RaceFigure {race} {data} {settings} />{/snippet}
</Chapter>

<Chapter id="exercises" name="Exercises" question="Can you price a taxonomy?">
  <p>Try each on paper first. The sliders of the first two chapters will check your reasoning.</p>
  {#snippet figure()}<Exercises {sheets} {session} />{/snippet}
</Chapter>
