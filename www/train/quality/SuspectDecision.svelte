<!-- @component What a person makes of one training record that looks wrong. -->
<script lang="ts">
  import type { Suspect } from "tagfall/records";
  import type { Session } from "tagfall/train";
  import { plural } from "../../frame/format";
  import { messageOf } from "../../task/message";
  import { jobs } from "../jobs/data";
  import { confirmLabels, correct, spell, undo } from "../state/decide";
  import { inForce, keyOfRecord } from "../state/history";
  import { recipeOf } from "../state/project";
  import { ask } from "../state/question.svelte";
  import { inOneLine, isSameText } from "../state/text";
  import { workspace } from "../state/workspace.svelte";

  const { suspect, session, isSingle }: { suspect: Suspect; session: Session; isSingle: boolean } = $props();

  const { text, suggested } = $derived(suspect);
  const labels = $derived(suspect.labels.map(({ id }) => id));
  const correction = $derived(workspace.project.corrections.find((one) => isSameText(one.text, text)));
  /** The record may be a decision itself, which undoing a change must bring back. */
  const changing = $derived(
    correction &&
      keyOfRecord({ text, labels: correction.labels.toSorted() }) !== keyOfRecord({ text, labels: labels.toSorted() })
      ? inForce(workspace.history).findLast(({ changes }) =>
          changes.some((change) => change.kind === "correction" && isSameText(change.text, text)),
        )
      : undefined,
  );
  const keeping = $derived(
    inForce(workspace.history).findLast(
      ({ changes: [change] }) =>
        change?.kind === "confirmation" && keyOfRecord(change) === keyOfRecord({ text, labels }),
    ),
  );
  let problem = $state("");

  /** A correction holds for every record with its text, so any others are shown first. */
  async function change(wanted: string[]) {
    const order = { recipe: recipeOf(workspace.project), fix: { text, labels: wanted } };
    const records = await jobs.relabelled(order, { session });
    const after = spell(wanted);
    const question = {
      title: "Other records have this text",
      text: `A correction holds for all of them, so this relabels ${plural(records.length, "record")}.`,
      differences: records.map(({ text, labels = [] }) => ({ text: inOneLine(text), before: spell(labels), after })),
      answers: [`Relabel ${plural(records.length, "record")}`],
    };
    if (records.length <= 1 || (await ask(question)) === 0) correct(text, wanted);
  }

  /** In place of one label, or with none given beside them all. */
  function takeSuggestion(replaced?: string) {
    problem = "";
    const wanted = [...labels.filter((label) => label !== replaced), suggested.id];
    change(wanted).catch((error: unknown) => (problem = messageOf(error)));
  }
</script>

<div class="row">
  {#if correction && changing}
    {correction.labels.includes(suggested.id) ? "Changed" : `Coded as ${spell(correction.labels)}`}
    <button class="quiet" onclick={() => undo(changing)}>Undo</button>
  {:else if keeping}
    Kept <button class="quiet" onclick={() => undo(keeping)}>Undo</button>
  {:else}
    <button onclick={() => confirmLabels({ text, labels })}>Keep</button>
    {#if !isSingle}<button onclick={() => takeSuggestion()}>Add</button>{/if}
    {#each suspect.labels as { id, name } (id)}
      <button onclick={() => takeSuggestion(id)}>{labels.length > 1 ? `Change “${name}”` : "Change"}</button>
    {/each}
  {/if}
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  .row {
    gap: 0.3rem;
  }
</style>
