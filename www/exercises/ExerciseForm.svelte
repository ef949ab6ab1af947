<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import type { Attempt } from "./answers";
  import { type Exercise, fullQuestion, type Verdict } from "./exercise";

  interface Props {
    exercise: Exercise;
    attempt: Attempt;
    /** On the answer as it stands, once that has been checked. */
    verdict: Verdict | undefined;
    onchange: (attempt: Attempt) => void;
  }

  const { exercise, attempt, verdict, onchange }: Props = $props();
  const id = $props.id();

  function write(answer: string) {
    onchange({ ...attempt, answer });
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const { answer, checked, tries } = attempt;
    if (answer !== checked) onchange({ answer, checked: answer, tries: tries + 1 });
  }
</script>

<li>
  <form {onsubmit}>
    <p {id}>{fullQuestion(exercise)}</p>
    {#if exercise.choices}
      <div class="choices" role="radiogroup" aria-labelledby={id}>
        {#each exercise.choices as choice (choice)}
          <label>
            <input
              type="radio"
              name={id}
              value={choice}
              required
              checked={choice === attempt.answer}
              onchange={write.bind(null, choice)}
            />
            {choice}
          </label>
        {/each}
      </div>
    {:else}
      <input type="text" aria-labelledby={id} autocomplete="off" required bind:value={() => attempt.answer, write} />
    {/if}
    <button>Check</button>
    <div role="status">
      {#if verdict}
        <p class={["verdict", { correct: verdict.correct }]}>
          <Icon name={verdict.correct ? "check" : "cross"} />
          <b>{verdict.correct ? "Right." : "Not yet."}</b>
          {verdict.comment}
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
    width: min(22rem, 100% - 5.5rem);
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
