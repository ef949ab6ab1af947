<script lang="ts" module>
  /** They outlast the page, since a teacher leaves it to look at a sheet, or to open the class's data. */
  let files = $state.raw<File[]>([]);
</script>

<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { dataSets } from "../data/choice.svelte";
  import { download, type Row, toCsv } from "../frame/download";
  import { plural } from "../frame/format";
  import { href } from "../shell/route.svelte";
  import { startSession, Task } from "../task/task.svelte";
  import TaskStatus from "../task/TaskStatus.svelte";
  import DropZone from "../train/parts/DropZone.svelte";
  import { type Marked, markFiles } from "./mark";
  import QuestionTable from "./QuestionTable.svelte";
  import { answerRows, byLesson, questionRows, studentRows, withoutRepeats } from "./results";
  import StudentList from "./StudentList.svelte";

  const marking = new Task(markFiles, startSession());
  $effect(() => {
    if (files.length > 0) marking.restart({ files, dataSets: dataSets() });
    else marking.clear();
  });

  const { counted, repeats } = $derived(withoutRepeats(marking.result?.marked ?? []));
  const uncounted = $derived([...(marking.result?.refused ?? []), ...repeats]);
  const results = $derived(byLesson(counted));

  const linkTo = ({ lesson, values }: Marked) => new URL(href(lesson, values), location.href).href;
  const downloads: Record<string, () => Row[]> = {
    "By student": () => studentRows(counted, uncounted),
    "By question": () => questionRows(results),
    "Every answer": () => answerRows(counted, linkTo),
  };

  async function add(picked: { files: File[] }) {
    files = [...files, ...picked.files];
  }
</script>

<!-- The browser would leave the page to show a file that misses the drop zone. -->
<svelte:window ondragover={(event) => event.preventDefault()} ondrop={(event) => event.preventDefault()} />

<article class="page">
  <h1>Mark a class's sheets</h1>
  <p>
    Give it the files that your students exported. It makes each sheet again, and marks every answer afresh, whatever
    the file says. Nothing is uploaded.
  </p>
  <DropZone label={files.length > 0 ? "Add files" : "Choose files"} many large={files.length === 0} onpick={add}>
    <span class="note">Drop them here: CSV, or saved again from a spreadsheet.</span>
  </DropZone>
  <TaskStatus task={marking} label="Marking" />

  {#if files.length > 0}
    <div class="row">
      <b role="status">
        {#if marking.result}
          {plural(files.length, "file")}: {plural(counted.length, "sheet")} marked{uncounted.length > 0
            ? `, ${uncounted.length} not counted`
            : ""}.
        {/if}
      </b>
      {#each counted.length > 0 ? Object.entries(downloads) : [] as [name, rows] (name)}
        <button onclick={() => download(`results ${name}`, "csv", toCsv(rows()))}><Icon name="save" /> {name}</button>
      {/each}
      <button class="quiet" onclick={() => (files = [])}>Start afresh</button>
    </div>
  {/if}

  {#each results as { path, name, sheets, questions } (path)}
    <section class="card" aria-label={name}>
      <h2>{name}</h2>
      <div class="halves">
        <QuestionTable {questions} />
        <StudentList {sheets} {linkTo} />
      </div>
    </section>
  {/each}

  {#if uncounted.length > 0}
    <section class="card" aria-label="Not counted">
      <h2>Not counted</h2>
      <ul>
        {#each uncounted as { file, student, reason }, index (index)}
          <li><b>{file}</b>{student ? ` (${student})` : ""}: {reason}</li>
        {/each}
      </ul>
    </section>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding-block: 1.5rem 3rem;
    overflow-wrap: anywhere;
  }

  h1,
  p,
  ul {
    margin: 0;
  }

  p {
    max-width: 42rem;
  }

  [role="status"] {
    margin-right: auto;
  }

  section {
    padding: clamp(0.9rem, 2vw, 1.5rem);
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    align-items: start;
    gap: 1.5rem 2.5rem;
  }

  ul {
    display: grid;
    gap: 0.5rem;
    padding-left: 1.25rem;
  }
</style>
