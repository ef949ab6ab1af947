<script lang="ts">
  import Select from "../../controls/Select.svelte";
  import { DataSetChoice, OWN } from "../../data/choice.svelte";
  import { jobs as jobTitles } from "../../data/samples";
  import Lesson from "../../frame/Lesson.svelte";
  import { route } from "../../shell/route.svelte";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import Chapters from "./Chapters.svelte";
  import { kitchenAndGarden } from "./documents";
  import { jobs } from "./jobs";
  import { readingSettings } from "./state.svelte";

  const settings = readingSettings((): string => source && data.key);
  const data = new DataSetChoice(jobTitles);
  const session = startSession();
  const picking = new Task(jobs.pickDocuments, session);
  const studying = new Task(jobs.study, session);

  const options = $derived([
    { value: "", label: "Kitchen and garden" },
    ...data.options.map(({ kind, id, name }) => ({ value: kind === "own" ? OWN : id, label: name })),
  ]);
  const source: string = $derived(options.find(({ value }) => value === settings.data)?.value ?? "");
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
    // Documents that a link brought along were written for the shelf that is going.
    route.set("documents", undefined);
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
    <Chapters studied={studying.result} {training} {settings} {session} />
  </Lesson>
{:else}
  <div class="page">{@render status()}</div>
{/if}
