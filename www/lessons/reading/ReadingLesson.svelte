<script lang="ts">
  import Select from "../../controls/Select.svelte";
  import { DataSetChoice, OWN } from "../../data/choice.svelte";
  import { jobs as jobTitles } from "../../data/samples";
  import Lesson from "../../frame/Lesson.svelte";
  import { JobWorker } from "../../worker/client.svelte";
  import TaskStatus from "../../worker/TaskStatus.svelte";
  import Chapters from "./Chapters.svelte";
  import { kitchenAndGarden } from "./documents";
  import type { jobs } from "./jobs";
  import Jobs from "./jobs?worker";
  import { readingSettings } from "./state.svelte";

  const settings = readingSettings();
  const data = new DataSetChoice(jobTitles);
  const worker = new JobWorker<typeof jobs>(Jobs);
  const picking = worker.task("pickDocuments");
  const studying = worker.task("study");

  const options = $derived([
    { value: "", label: "Kitchen and garden" },
    ...data.options.map(({ kind, id, name }) => ({ value: kind === "own" ? OWN : id, label: name })),
  ]);
  const source = $derived(options.find(({ value }) => value === settings.data)?.value ?? "");
  const shelf = $derived(source ? picking.result : kitchenAndGarden);
  const training = $derived(settings.documents ?? shelf?.training ?? []);

  $effect(() => {
    if (source) picking.restart(data.current);
  });

  $effect(() => {
    if (shelf) studying.run({ ...shelf, training, stemming: settings.stems, stopWords: settings.stop });
  });

  function choose(value: string) {
    settings.data = value;
    settings.documents = null;
  }
</script>

{#snippet status()}
  {#if source}<TaskStatus task={picking} label="Picking documents" />{/if}
  <TaskStatus task={studying} label="Reading" />
{/snippet}

{#if studying.result}
  <Lesson>
    {#snippet toolbar()}
      <Select label="Documents" inline {options} bind:value={() => source, choose} />
      {@render status()}
    {/snippet}
    <Chapters studied={studying.result} {training} {settings} />
  </Lesson>
{:else}
  <div class="page">{@render status()}</div>
{/if}
