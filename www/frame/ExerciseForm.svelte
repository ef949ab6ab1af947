<script lang="ts" module>
  import type { Exercise, Verdict } from "./exercises";

  /** A student's latest answer to one exercise, and how many they have given. */
  export interface Attempts extends Verdict {
    answer: string;
    tries: number;
  }
</script>

<script lang="ts">
  import Icon from "../controls/Icon.svelte";

  interface Props {
    exercise: Exercise;
    attempts: Attempts | undefined;
    onattempt: (latest: Attempts) => void;
  }

  const { exercise, attempts, onattempt }: Props = $props();
  const id = $props.id();
  let answer = $derived(attempts?.answer ?? "");

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const given = answer;
    if (given === attempts?.answer) return;
    onattempt({ ...(await exercise.check(given)), answer: given, tries: (attempts?.tries ?? 0) + 1 });
  }
</script>

<li>
  <form {onsubmit}>
    <p {id}>{exercise.question}</p>
    {#if exercise.choices}
      <div class="choices" role="radiogroup" aria-labelledby={id}>
        {#each exercise.choices as choice, index (index)}
          <label><input type="radio" name={id} value={choice} required bind:group={answer} /> {choice}</label>
        {/each}
      </div>
    {:else}
      <input type="text" aria-labelledby={id} autocomplete="off" required bind:value={answer} />
    {/if}
    <button>Check</button>
    <div role="status">
      {#if attempts?.answer === answer}
        <p class={["verdict", { correct: attempts.correct }]}>
          <Icon name={attempts.correct ? "check" : "cross"} />
          <b>{attempts.correct ? "Right." : "Not yet."}</b>
          {attempts.comment}
        </p>
      {/if}
    </div>
  </form>
</li>

<style>
  li {
    padding: 0.9rem 0 0.9rem 0.25rem;
    border-bottom: 1px solid var(--line);
  }

  li::marker {
    color: var(--accent);
    font-weight: 700;
  }

  p,
  .choices {
    margin-bottom: 0.5rem;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    padding-block: 0.15rem;
  }

  label input {
    flex: none;
    margin: 0;
  }

  input[type="text"] {
    width: 11rem;
    margin-right: 0.25rem;
  }

  input[type="text"],
  button {
    vertical-align: middle;
  }

  .verdict {
    margin: 0.6rem 0 0;
    padding: 0.5rem 0.75rem;
    border-radius: 0.55rem;
    background: var(--against-soft);
    font-size: 0.9375rem;
  }

  .correct {
    background: var(--good-soft);
  }
</style>
