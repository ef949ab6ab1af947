<!-- @component A sheet of exercises. The sheet's number is the seed from which the lesson makes them. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { route } from "../shell/route.svelte";
  import { recall, remember } from "../shell/storage";
  import { download, toCsv } from "./download";
  import ExerciseForm, { type Attempts } from "./ExerciseForm.svelte";
  import type { Exercise } from "./exercises";
  import { messageOf } from "./format";
  import { integer, urlSettings } from "./settings.svelte";

  const LAST_SHEET = 9999;
  const { make }: { make: (seed: number) => Exercise[] | Promise<Exercise[]> } = $props();

  const settings = urlSettings({ sheet: integer(1, 1, LAST_SHEET) });
  const exercises = $derived(make(settings.sheet));
  let student = $state("");

  // Kept for the tab's life, since students leave for other chapters to find their answers.
  let attempts = $state.raw(JSON.parse(recall("sessionStorage", "answers") ?? "{}") as Record<string, Attempts>);
  const keyOf = ({ question }: Exercise) => `${route.path} ${String(settings.sheet)} ${question}`;

  function record(exercise: Exercise, latest: Attempts) {
    attempts = { ...attempts, [keyOf(exercise)]: latest };
    remember("sessionStorage", "answers", JSON.stringify(attempts));
  }

  function chooseSheet(sheet: number | null) {
    if (sheet && Number.isInteger(sheet) && sheet > 0 && sheet <= LAST_SHEET) settings.sheet = sheet;
  }

  function exportAnswers(sheet: Exercise[]) {
    const heading = { student, lesson: route.path, sheet: settings.sheet };
    const rows = sheet.map((exercise) => {
      const { answer = "", correct = false, tries = 0 } = attempts[keyOf(exercise)] ?? {};
      return { ...heading, question: exercise.question, answer, correct, tries, link: route.link() };
    });
    download(`${route.path} sheet ${String(settings.sheet)} ${student}`, "csv", toCsv(rows));
  }
</script>

<section class="card" aria-label="Exercises">
  <label class="row">
    <span class="field-name">Sheet number</span>
    <input type="number" min="1" max={LAST_SHEET} bind:value={() => settings.sheet, chooseSheet} />
    <span class="note">Each number sets its own questions.</span>
  </label>
  {#await exercises}
    <p class="note" role="status">Setting the questions…</p>
  {:then sheet}
    <ol>
      {#each sheet as exercise (keyOf(exercise))}
        <ExerciseForm {exercise} attempts={attempts[keyOf(exercise)]} onattempt={record.bind(null, exercise)} />
      {/each}
    </ol>
    <div class="row">
      <input type="text" aria-label="Your name" placeholder="Your name" autocomplete="name" bind:value={student} />
      <button class="primary" onclick={exportAnswers.bind(null, sheet)}><Icon name="save" /> Export my answers</button>
      <span class="note">
        {sheet.filter((exercise) => attempts[keyOf(exercise)]?.correct).length} of {sheet.length} right
      </span>
    </div>
  {:catch error}
    <p class="problem" role="alert">{messageOf(error)}</p>
  {/await}
</section>

<style>
  section {
    padding: clamp(0.9rem, 2vw, 1.5rem);
  }

  input[type="number"] {
    width: 5.5rem;
  }

  ol {
    margin-block: 1rem;
    padding-left: 1.5rem;
  }
</style>
