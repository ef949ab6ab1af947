<script lang="ts">
  import { isSlip } from "tagfall";
  import Bar from "../../chart/Bar.svelte";
  import { percent } from "../../frame/format";
  import { ModelLoader } from "../../front/model.svelte";
  import LabelName from "../parts/LabelName.svelte";
  import Panel from "../parts/Panel.svelte";
  import { textOf, type TrainedModel } from "../state/project";

  const { model }: { model: TrainedModel } = $props();

  const file = $derived(model.file);
  const loader = new ModelLoader(() => file);
  const { fields, singleLabel } = $derived(model.report.model);
  const names = $derived(fields.length > 1 ? fields : ["Your text"]);
  const texts = $state<string[]>([]);
  let isTyping = $state(false);
  const text = $derived(textOf(texts.slice(0, names.length)));
  const explained = $derived(loader.model?.tagger.explain(text, { top: singleLabel ? 3 : 5, typing: isTyping }));
  const slips = $derived(explained?.words.filter(isSlip) ?? []);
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
        oninput={() => (isTyping = true)}
        onchange={() => (isTyping = false)}
      />
    </label>
  {/each}
  {#if loader.problem}<p class="problem" role="alert">{loader.problem}</p>{/if}
  <div class="tags" role="status">
    {#each explained?.tags ?? [] as tag (tag.id)}
      <span><LabelName label={tag} /></span>
      <Bar value={tag.score} />
      <b class="numeric">{percent(tag.score)}</b>
    {:else}
      <span class="note">
        {texts.some(Boolean) ? "The model knows none of these words." : "Its best guesses appear as you type."}
      </span>
    {/each}
    {#if slips.length > 0 && explained?.tags.length}
      <span class="note">Read {slips.map(({ text, readAs }) => `“${text}” as “${readAs}”`).join(", ")}.</span>
    {/if}
  </div>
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
