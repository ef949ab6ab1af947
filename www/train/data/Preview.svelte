<!-- @component The first rows, with the part that each column plays, and the controls that correct it. -->
<script lang="ts">
  import type { ReadOptions } from "tagfall/train";
  import Select from "../../controls/Select.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { count, plural, shorten } from "../../frame/format";
  import Stat from "../../frame/Stat.svelte";
  import type { DataSummary } from "../jobs/data";
  import FileOptions from "../parts/FileOptions.svelte";
  import LeftOut from "../parts/LeftOut.svelte";
  import Scroller from "../parts/Scroller.svelte";
  import { changeData } from "../state/actions.svelte";
  import { readingOf } from "../state/project";
  import { inOneLine } from "../state/text";
  import { workspace } from "../state/workspace.svelte";
  import SamplingColumns from "./SamplingColumns.svelte";

  const { reading: result, isFresh }: { reading: DataSummary; isFresh: boolean } = $props();

  const SEPARATORS = Object.entries({
    "": "One label",
    "|": "Labels between |",
    ";": "Labels between ;",
    ",": "Labels between commas",
    " ": "Labels between spaces",
    "\n": "A label on each line",
    "[]": "A list in [brackets]",
  }).map(([value, label]) => ({ value, label }));

  const { data } = $derived(workspace.project);
  const { files, folder, taxonomyFile } = $derived(data);
  let chosenName = $state("");
  const at = $derived(
    Math.max(
      0,
      files.findIndex(({ name }) => name === chosenName),
    ),
  );
  const reading = $derived(readingOf(data, files[at]));
  const { understood } = $derived(result);
  const { preview, source } = $derived({ ...result.starts[at] });
  const reports = $derived(understood?.reports ?? []);
  const shown = $derived(reports[at]);
  const columns = $derived(preview?.source.columns ?? ["labels", "text"]);
  const rows = $derived(
    preview?.rows ?? understood?.examples.map(({ labels = [], text }) => [labels.join("|"), inOneLine(text)]) ?? [],
  );
  const textColumns = $derived(reading.textColumns ?? shown?.textColumns ?? []);
  const labelColumns = $derived(reading.labelColumns ?? shown?.labelColumns ?? []);
  const placeholders = $derived([...new Set(reports.flatMap((report) => report.placeholders.map(([label]) => label)))]);
  const total = (key: "withoutText" | "withoutLabels") => reports.reduce((sum, report) => sum + report[key], 0);

  const roleOf = (column: string) => {
    if (column === reading.nameColumn) return "names";
    return textColumns.includes(column) ? "text" : labelColumns.includes(column) ? "labels" : "";
  };
  const changeAll = (changes: ReadOptions) => changeData({ reading: { ...data.reading, ...changes } });
  const change = (changes: ReadOptions) => setReading({ ...reading, ...changes });

  /** A later file is read like the first until it is changed, and then keeps only the columns that it has. */
  function setReading(changed: ReadOptions) {
    const name = files[at]?.name;
    if (at === 0 || name === undefined) return changeData({ reading: changed });
    const isForeign = ([option, value]: [string, unknown]) =>
      /Columns?$/.test(option) && [value].flat().some((column) => !columns.includes(column as string));
    const own = Object.fromEntries(Object.entries(changed).filter((entry) => !isForeign(entry)));
    changeData({ ownReadings: { ...data.ownReadings, [name]: own } });
  }

  function setRole(column: string, role: string) {
    const hierarchy = reading.hierarchy ?? (shown?.hierarchy === "levels" ? "levels" : undefined);
    /** A part that this change does not touch stays as it is, guessed or chosen. */
    const playing = (wanted: string, chosen: string[] | undefined) => {
      if (role !== wanted && roleOf(column) !== wanted) return chosen;
      // Choosing a column of labels puts a wrong guess right. It does not add to it.
      if (role === "labels" && wanted === role && !chosen && hierarchy !== "levels") return [column];
      return columns.filter((other) => (other === column ? role : roleOf(other)) === wanted);
    };
    change({
      textColumns: playing("text", reading.textColumns),
      labelColumns: playing("labels", reading.labelColumns),
      nameColumn: role === "names" ? column : reading.nameColumn === column ? undefined : reading.nameColumn,
      hierarchy,
    });
  }

  // A mark such as "******" among real labels stands for a missing one, until the user says otherwise.
  $effect(() => {
    const marks = placeholders.filter((label) => /^[^\p{L}\p{N}]{3,}$/u.test(label));
    const hasRealLabels = (understood?.tail?.labels ?? 0) > placeholders.length;
    if (isFresh && !reading.ignoreLabels && marks.length > 0 && hasRealLabels) changeAll({ ignoreLabels: marks });
  });

  function ignore(label: string, isIgnored: boolean) {
    const others = (reading.ignoreLabels ?? []).filter((other) => other !== label);
    changeAll({ ignoreLabels: isIgnored ? [...others, label] : others });
  }
</script>

{#if understood}
  <div aria-busy={!isFresh}>
    <Stat value={count(understood.documents)} label="labelled records" />
    <Stat value={count(understood.tail?.labels ?? 0)} label="labels" />
    {#if total("withoutText")}<Stat
        value={count(total("withoutText"))}
        label="skipped: no text"
        colour="var(--against)"
      />{/if}
    {#if total("withoutLabels")}<Stat
        value={count(total("withoutLabels"))}
        label="skipped: no label"
        colour="var(--against)"
      />{/if}
  </div>
{/if}

{#if folder === undefined && files.length > 1}
  <div class="fields">
    <Select
      label="File to show"
      options={files.map(({ name }) => ({ value: name, label: name }))}
      bind:value={() => files[at]?.name ?? "", (name) => (chosenName = name)}
    />
  </div>
{/if}

{#if rows.length > 0}
  <Scroller label="The first rows">
    <thead>
      <tr>
        {#each columns as column (column)}
          <th scope="col" class={roleOf(column)}>
            {column}
            {#if preview}
              <select aria-label="Use of {column}" bind:value={() => roleOf(column), (role) => setRole(column, role)}>
                <option value="">Not used</option>
                <option value="text">Text</option>
                <option value="labels">Labels</option>
                <option value="names">Labels’ names</option>
              </select>
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          {#each columns as column, place (column)}<td class={roleOf(column)}>
              {shorten(row[place] ?? "", 110).replaceAll("|", " | ")}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </Scroller>
{/if}

{#each shown?.restatingColumns.filter((column) => column !== reading.nameColumn) ?? [] as column (column)}
  <p class={textColumns.includes(column) ? "problem" : "note"}>
    The column “{column}” follows from the label. As text it would give the answer away, and new records will not have
    it.
    {#if !reading.nameColumn && !taxonomyFile}
      <button onclick={() => setRole(column, "names")}>Use it as the labels’ names</button>
    {/if}
  </p>
{/each}
{#each placeholders as label (label)}
  <Switch
    label="“{label}” looks like a placeholder, and not a label. Leave it out"
    bind:checked={() => reading.ignoreLabels?.includes(label) ?? false, (isIgnored) => ignore(label, isIgnored)}
  />
{/each}
{#each reports as { source, repeatedHeaders }, index (index)}<LeftOut {source} {repeatedHeaders} />{/each}
{#each reports.slice(1) as report, index (index)}
  <p class="note">
    {report.source.file}: {plural(report.rows, "row")}, with text from {report.textColumns.join(", ")} and labels from
    {report.labelColumns.join(", ")}.
  </p>
{/each}

<div class="fields">
  {#if preview && ["csv", "xlsx", "xls", "ods", "json", "jsonl"].includes(preview.source.format)}
    <Select
      label="A cell of labels holds"
      options={SEPARATORS}
      bind:value={
        () => reading.labelSeparator ?? shown?.labelSeparator ?? "", (labelSeparator) => change({ labelSeparator })
      }
    />
  {/if}
  {#if folder === undefined}<FileOptions {source} {reading} onchange={setReading} />{/if}
</div>
{#if preview}
  <SamplingColumns columns={columns.filter((column) => !roleOf(column))} {reading} onchange={change} />
{/if}

<style>
  select {
    display: block;
    margin-top: 0.25rem;
    font-weight: 400;
  }

  td {
    min-width: 7rem;
    color: var(--muted);
  }

  .text {
    min-width: 12rem;
    background: var(--accent-soft);
    color: var(--ink);
  }

  .labels,
  .names {
    background: var(--manila);
    color: var(--ink);
  }
</style>
