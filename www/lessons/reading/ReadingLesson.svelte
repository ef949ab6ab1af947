<script lang="ts">
  import Select from "../../controls/Select.svelte";
  import { DataSetChoice } from "../../data/choice.svelte";
  import { jobs as jobTitles } from "../../data/samples";
  import Lesson from "../../frame/Lesson.svelte";
  import { OWN } from "../../shell/own";
  import { route } from "../../shell/route.svelte";
  import { liveTask } from "../../task/live.svelte";
  import { startSession } from "../../task/task.svelte";
  import Chapters from "./Chapters.svelte";
  import { kitchenAndGarden } from "./documents";
  import { jobs } from "./jobs";
  import { readingSettings } from "./state.svelte";

  const settings = readingSettings((): string => source && data.key);
  const data = new DataSetChoice(jobTitles);
  const session = startSession();

  const options = $derived([
    { value: "", label: "Kitchen and garden" },
    ...data.options.map(({ kind, id, name }) => ({ value: kind === "own" ? OWN : id, label: name })),
  ]);
  const source: string = $derived(options.find(({ value }) => value === settings.data)?.value ?? "");
  const picking = liveTask(jobs.pickDocuments, session, () => (source ? data.current : undefined));
  const shelf = $derived(source ? picking.result : kitchenAndGarden);
  const training = $derived(settings.documents ?? shelf?.training ?? []);
  const studying = liveTask(
    jobs.study,
    session,
    () => shelf && { ...shelf, training, stemming: settings.stems, stopWords: settings.stop },
    { adjustable: ["training", "stemming", "stopWords"] },
  );

  function choose(value: string) {
    settings.data = value;
    // Documents that a link brought along were written for the shelf that is going.
    route.set("documents", undefined);
  }
</script>

<Lesson needs={{ ...(source && { "Picking documents": picking }), Reading: studying }}>
  {#snippet toolbar()}<Select label="Documents" inline {options} bind:value={() => source, choose} />{/snippet}
  {#if studying.result}<Chapters studied={studying.result} {training} {settings} {session} />{/if}
</Lesson>
