<!-- @component Lets a visitor give a text a label that it missed, and take their answers back. -->
<script lang="ts">
  import type { Tagger } from "tagfall";
  import Icon from "../controls/Icon.svelte";
  import { plural } from "../frame/format";
  import type { Teacher } from "./teacher.svelte";

  const { teacher, learner, text }: { teacher: Teacher; learner: { tagger: Tagger }; text: string } = $props();
  const MATCHES = 4;
  /** In any script, that many letters fit in a label's id. */
  const MAX_LETTERS = 60;

  let query = $state("");
  let search = $state<HTMLInputElement>();
  const wanted = $derived(query.trim());
  const matches = $derived(learner.tagger.searchLabels(wanted, { top: MATCHES }));
  const isNew = $derived(
    wanted !== "" &&
      !matches.some(({ id, name }) => [id, name].some((it) => it.toLowerCase() === wanted.toLowerCase())),
  );
  const { answers } = $derived(teacher);
  const latest = $derived(answers.at(-1));

  function accept(id: string, name: string) {
    teacher.answer({ text, id, name, isRight: true });
    query = "";
    search?.focus();
  }

  function undo(count: number) {
    if (count === answers.length) search?.focus();
    teacher.undo(count);
  }
</script>

<div class="teach">
  {#if text.trim()}
    <div class="row">
      <label class="field inline">
        <span class="field-name">Teach it the right tag</span>
        <input
          type="search"
          placeholder="Find a label, or name a new one"
          maxlength={MAX_LETTERS}
          bind:this={search}
          bind:value={query}
        />
      </label>
      {#each matches as { id, name } (id)}
        <button class="chip" onclick={() => accept(id, name)}>{name}</button>
      {/each}
      {#if isNew}
        <button class="chip" onclick={() => accept(wanted, wanted)}><Icon name="plus" /> New label “{wanted}”</button>
      {/if}
    </div>
  {/if}
  <div class="row">
    <p class="note" role="status" data-taught>
      {#if latest && teacher.problem}
        <span class="problem">It could not learn: {teacher.problem}</span>
      {:else if latest}
        Noted in this tab: <b>{latest.name}</b> is {latest.isRight ? "right" : "wrong"} for <q>{latest.text.trim()}</q>.
        {#if latest.text === text}Now type a text like it.{/if}
      {/if}
    </p>
    {#if latest}<button class="quiet" onclick={() => undo(1)}><Icon name="reset" /> Undo</button>{/if}
    {#if answers.length > 1}
      <button class="quiet" onclick={() => undo(answers.length)}>Forget {plural(answers.length, "answer")}</button>
    {/if}
  </div>
</div>

<style>
  .teach {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }

  .row {
    justify-content: center;
    gap: 0.35rem;
  }

  label {
    justify-content: center;
  }

  input {
    width: 17rem;
  }

  p,
  .chip {
    min-width: 0;
    margin: 0;
    overflow-wrap: anywhere;
  }

  p {
    text-align: center;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
