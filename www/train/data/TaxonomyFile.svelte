<!-- @component How a taxonomy file was read: menus that overrule it, beside the tree that they give. -->
<script lang="ts">
  import type { TaxonomyOptions } from "tagfall/train";
  import Select from "../../controls/Select.svelte";
  import { plural } from "../../frame/format";
  import { startSession, Task } from "../../task/task.svelte";
  import TaskStatus from "../../task/TaskStatus.svelte";
  import { showTaxonomy } from "../jobs/taxonomy";
  import { changeData, whenChanged } from "../state/actions.svelte";
  import Branches from "./Branches.svelte";

  const { file, reading }: { file: File; reading: TaxonomyOptions } = $props();

  const ROLES = [
    { option: "taxonomyIdColumn", role: "id", label: "Column of ids", none: "None: names are the ids" },
    { option: "taxonomyNameColumn", role: "name", label: "Column of names", none: "None: ids are the names" },
    { option: "taxonomyParentColumn", role: "parent", label: "Column of parents", none: "None: a flat list" },
  ] as const;
  const AUTOMATIC = "automatic";
  const HIERARCHIES: Record<string, string> = {
    paths: "From the levels",
    outline: "From the order of rows",
    prefixes: "From the codes",
    mesh: "From the tree numbers",
  };
  const EXAMPLE_LENGTH = 24;

  const task = new Task(showTaxonomy, startSession());
  whenChanged(
    () => ({ file, reading }),
    (input) => task.run(input),
  );

  const { preview, report, top, problem } = $derived(task.result ?? ({} as Partial<NonNullable<typeof task.result>>));
  const source = $derived(preview?.source);
  const columns = $derived((report ? report.columns?.all : source?.format !== "lines" && source?.columns) || []);
  const notes = $derived([
    ...(report?.columns?.levels.length ? [`Levels come from “${report.columns.levels.join("”, “")}”.`] : []),
    ...(report?.unnamed.length
      ? [`No name, or no row, for ${plural(report.unnamed.length, "concept")}, such as ${report.unnamed[0]}.`]
      : []),
    ...(report?.deprecated ? [`Left out: ${plural(report.deprecated, "deprecated concept")}.`] : []),
    ...(report?.noteLines.length ? [`Left out: ${plural(report.noteLines.length, "line")} of notes.`] : []),
    ...(report?.droppedLinks ?? [])
      .slice(0, 3)
      .map(([child, parent]) => `The link from ${child} up to ${parent} was dropped, to break a cycle.`),
  ]);

  /** A column goes by its number. While there is no tree to judge by, its first value stands beside its name. */
  function menu({ option, role, none }: (typeof ROLES)[number]) {
    const isImplied = role === "parent" || report?.format === "paths";
    const found = report?.columns?.[role] ?? (isImplied ? HIERARCHIES[report?.format ?? ""] : undefined);
    const named = (name: string, index: number) => {
      const example = report ? "" : preview?.rows[0]?.[index]?.slice(0, EXAMPLE_LENGTH);
      return { value: String(index + 1), label: example ? `${name}: ${example}` : name };
    };
    return [
      { value: AUTOMATIC, label: reading[option] === undefined && found ? `${found} (found)` : "Automatic" },
      ...columns.map(named),
      { value: "", label: none },
    ];
  }

  const choose = (changes: TaxonomyOptions) => changeData({ taxonomyReading: { ...reading, ...changes } });

  const languageNames = new Intl.DisplayNames("en", { type: "language" });
  function nameOf(code: string) {
    if (code === "und") return "Untagged";
    return (/^[a-z]{2,3}(-[A-Z]{2})?$/.test(code) ? languageNames.of(code) : undefined) ?? code;
  }
</script>

<TaskStatus {task} label="Reading the taxonomy" />
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<div class="halves">
  <div class="menus">
    {#if source && source.sheets.length > 1}
      <Select
        label="The taxonomy’s sheet"
        options={source.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
        bind:value={() => source.sheet ?? "", (sheet) => changeData({ taxonomyReading: { sheet } })}
      />
    {/if}
    {#each columns.length > 1 ? ROLES : [] as role (role.option)}
      <Select
        label={role.label}
        options={menu(role)}
        bind:value={
          () => reading[role.option] ?? AUTOMATIC,
          (value) => choose({ [role.option]: value === AUTOMATIC ? undefined : value })
        }
      />
    {/each}
    {#if report && report.languages.length > 1}
      <Select
        label="Language of the names"
        options={report.languages.toSorted().map((code) => ({ value: code, label: nameOf(code) }))}
        bind:value={() => report.languages[0] ?? "", (language) => choose({ language })}
      />
    {/if}
    {#each notes as note (note)}<p class="note">{note}</p>{/each}
  </div>
  {#if report && top}
    <div class="preview">
      <p class="field-name">{plural(report.concepts, "concept")} on {plural(report.levels, "level")}</p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="tree" role="group" aria-label="The taxonomy’s tree" tabindex="0">
        {#key top}<Branches branches={top} opensFirst />{/key}
      </div>
    </div>
  {/if}
</div>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.75rem 1.25rem;
  }

  .menus,
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  .menus {
    flex: 1 1 13rem;
    max-width: 24rem;
  }

  .menus:not(:has(*)) {
    display: none;
  }

  .preview {
    flex: 3 1 18rem;
    gap: 0.25rem;
  }

  .tree {
    max-height: 20rem;
    padding: 0.5rem 0.75rem;
    overflow-y: auto;
    border-radius: 0.7rem;
    background: var(--well);
  }
</style>
