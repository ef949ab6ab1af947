<!-- @component The file that is to be coded from nothing, and how it was read. -->
<script lang="ts">
  import Icon from "../../controls/Icon.svelte";
  import { count, fileSize, shorten } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { type DataToCode, jobs } from "../jobs/coding";
  import Panel from "../parts/Panel.svelte";
  import RecordColumns from "../parts/RecordColumns.svelte";
  import { changeData, whenChanged } from "../state/actions.svelte";
  import { inOneLine } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import { mayEmpty, setUncoded } from "./add";

  const { data }: { data: DataToCode } = $props();

  const reading = new Task(jobs.read, startSession());
  const { file } = $derived(data.uncoded);
  const result = $derived(reading.status === "cancelled" ? undefined : reading.result);
  const { report, source, examples, problem } = $derived(result ?? ({} as Partial<NonNullable<typeof result>>));
  whenChanged(
    () => data,
    (input) => reading.run(input),
  );

  async function remove() {
    if (data.files.length > 0 || (await mayEmpty())) changeData({ uncoded: undefined });
  }
</script>

<Panel title="The file to code" wide>
  <div class="row">
    <button class="chip" onclick={remove}>
      <span class="visually-hidden">Remove the file to code,</span>
      {file.name} · {fileSize(file.size)}
      <Icon name="cross" />
    </button>
  </div>
  <TaskStatus task={reading} label="Reading" />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if report && examples}
    <div aria-busy={reading.status === "running"}>
      <Stat value={count(report.rows)} label="rows" />
      {#if report.withoutText}<Stat
          value={count(report.withoutText)}
          label="without text"
          colour="var(--against)"
        />{/if}
    </div>
    <ul aria-label="Its first texts">
      {#each examples as { text }, index (index)}<li>{shorten(inOneLine(text), 160) || "–"}</li>{/each}
    </ul>
  {/if}
  {#if result}
    <RecordColumns
      reading={data.uncoded.reading}
      {source}
      textColumns={report?.textColumns}
      onchange={(reading) => setUncoded({ file, reading })}
    >
      {#if workspace.project.corrections.length > 0}
        <p class="note">
          Your decisions go by their texts, so with other columns they match no row until you change back.
        </p>
      {/if}
    </RecordColumns>
  {/if}
</Panel>

<style>
  .chip {
    position: relative;
    overflow-wrap: anywhere;
  }

  ul {
    padding: 0.5rem 0.8rem;
    border-radius: 0.7rem;
    background: var(--accent-soft);
    font-size: 0.875rem;
    list-style: none;
    overflow-wrap: anywhere;
  }

  li + li {
    margin-top: 0.3rem;
  }
</style>
