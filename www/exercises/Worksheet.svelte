<!-- @component One sheet's questions, the student's answers to them, and the way to hand those in. -->
<script lang="ts">
  import { SvelteMap } from "svelte/reactivity";
  import Icon from "../controls/Icon.svelte";
  import { download, toCsv } from "../frame/download";
  import { messageOf } from "../task/message";
  import { answers } from "./answers";
  import type { Exercise, Verdict } from "./exercise";
  import ExerciseForm from "./ExerciseForm.svelte";
  import { type Heading, rowsToHandIn } from "./handIn";

  const { heading, exercises }: { heading: Omit<Heading, "student">; exercises: Exercise[] } = $props();
  const keyOf = ({ question }: Exercise) => `${heading.link} ${heading.data} ${question}`;
  const attemptAt = (exercise: Exercise) => answers.get(keyOf(exercise));
  let problem = $state("");

  /** By question and answer. A question has an entry from the moment that the engine is asked. */
  const verdicts = new SvelteMap<string, Verdict | undefined>();
  const verdictKey = ({ question }: Exercise, answer: string) => `${question} ${answer}`;

  function verdictOn(exercise: Exercise) {
    const { answer, checked } = attemptAt(exercise);
    return answer === checked ? verdicts.get(verdictKey(exercise, answer)) : undefined;
  }

  async function judge(exercise: Exercise, answer: string) {
    const key = verdictKey(exercise, answer);
    if (verdicts.has(key)) return;
    verdicts.set(key, undefined);
    verdicts.set(key, await exercise.check(answer));
  }

  const complain = (error: unknown) => (problem = messageOf(error));

  $effect(() => {
    for (const exercise of exercises) {
      const { checked } = attemptAt(exercise);
      if (checked !== undefined) judge(exercise, checked).catch(complain);
    }
  });

  async function handIn(event: SubmitEvent) {
    event.preventDefault();
    const student = answers.student.trim();
    problem = /[\p{L}\p{N}]/u.test(student)
      ? ""
      : "Give your name first, so that your teacher knows whose sheet this is.";
    if (problem) return;
    const link = new URL(heading.link, location.href).href;
    const work = exercises.map((exercise) => ({ exercise, ...attemptAt(exercise) }));
    const rows = await rowsToHandIn({ ...heading, student, link }, work);
    download(`${heading.lesson} sheet ${String(heading.sheet)} ${student}`, "csv", toCsv(rows));
  }
</script>

{#if exercises.length === 0}
  <p class="problem">These documents are too few, or too much alike, to set questions on.</p>
{:else}
  <ol>
    {#each exercises as exercise (exercise)}
      <ExerciseForm
        {exercise}
        attempt={attemptAt(exercise)}
        verdict={verdictOn(exercise)}
        onchange={(attempt) => answers.set(keyOf(exercise), attempt)}
      />
    {/each}
  </ol>
  <form class="row" onsubmit={(event) => handIn(event).catch(complain)}>
    <input
      type="text"
      aria-label="Your name"
      placeholder="Your name"
      autocomplete="name"
      bind:value={() => answers.student, (name) => (answers.student = name)}
    />
    <button class="primary"><Icon name="save" /> Export my answers</button>
    <span class="note">
      {exercises.filter((exercise) => verdictOn(exercise)?.correct).length} of {exercises.length} right
    </span>
  </form>
  <p class="note">A teacher can <a href="#/marking">mark the class's files</a> all at once.</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{/if}

<style>
  ol {
    margin-block: 0.5rem 1rem;
    padding-left: 1.5rem;
  }

  p {
    margin: 0.75rem 0 0;
  }
</style>
