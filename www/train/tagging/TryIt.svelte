<script lang="ts">
  import Bar from "../../chart/Bar.svelte";
  import { percent } from "../../frame/format";
  import Uncalibrated from "../../frame/Uncalibrated.svelte";
  import { startSession, Task } from "../../task/task.svelte";
  import { jobs } from "../jobs/typing";
  import LabelName from "../parts/LabelName.svelte";
  import Panel from "../parts/Panel.svelte";
  import type { TrainedModel } from "../state/project";

  const { model }: { model: TrainedModel } = $props();

  const guessing = new Task(jobs.guess, startSession());
  const { fields, singleLabel, calibrated } = $derived(model.report.model);
  const names = $derived(fields.length > 1 ? fields : ["Your text"]);
  const texts = $state<string[]>([]);
  let typing = $state(false);
  const { tags = [], typos = [], hasWords = false } = $derived({ ...guessing.result });

  $effect(() => {
    const text = names.map((_, index) => texts[index] ?? "");
    guessing.run({ model: model.file, text, options: { top: singleLabel ? 3 : 5, typing } });
  });
</script>

<Panel title="Try it by typing">
  {#each names as name, index (name)}
    <label class="field">
      <span class="field-name">{name}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck="false"
        bind:value={texts[index]}
        oninput={() => (typing = true)}
        onchange={() => (typing = false)}
      />
    </label>
  {/each}
  {#if guessing.status === "failed"}<p class="problem" role="alert">{guessing.error}</p>{/if}
  <div class="tags" role="status">
    {#each tags as tag (tag.id)}
      <span><LabelName label={tag} /></span>
      <Bar value={tag.score} />
      <b class="numeric">{percent(tag.score)}</b>
    {:else}
      <span class="note">
        {hasWords ? "The model has too little to go on." : "Its best guesses appear as you type."}
      </span>
    {/each}
    {#if tags.length > 0 && typos.length > 0}
      <span class="note">Read {typos.map(({ text, readAs }) => `“${text}” as “${readAs}”`).join(", ")}.</span>
    {/if}
  </div>
  {#if !calibrated}<Uncalibrated />{/if}
</Panel>

<style>
  input {
    font-size: 1rem;
  }

  .tags {
    display: grid;
    grid-template-columns: 1fr 4rem 2.5rem;
    align-content: start;
    align-items: center;
    gap: 0.3rem 0.6rem;
    min-height: 6.25rem;
    font-size: 0.875rem;
  }

  .note {
    grid-column: 1 / -1;
  }
</style>
