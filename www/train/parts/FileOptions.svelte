<!-- @component Overrules how a file's grid was read. -->
<script lang="ts">
  import type { ReadOptions, Source } from "tagfall/train";
  import Select from "../../controls/Select.svelte";

  interface Props {
    source?: Source;
    reading: ReadOptions;
    onchange: (reading: ReadOptions) => void;
  }

  const { source, reading, onchange }: Props = $props();

  /** While an option is left to the reader, its menu says what the reader found. */
  const choices = (names: Record<string, string>, chosen: unknown, found = "") => [
    { value: "", label: chosen === undefined && found ? `${names[found] ?? found} (found)` : "Automatic" },
    ...Object.entries(names).map(([value, label]) => ({ value, label })),
  ];
  const FORMATS = {
    csv: "CSV or TSV",
    lines: "One text a line",
    json: "JSON",
    jsonl: "JSON Lines",
    fasttext: "fastText",
    annif: "Annif",
    medline: "MEDLINE",
    pubmed: "PubMed XML",
    svmlight: "svmlight",
  };
  const DELIMITERS = { ",": "Commas", ";": "Semicolons", "\t": "Tabs", "|": "Bars" };
  const HEADERS = { true: "Is a header", false: "Is data" };
  const ENCODINGS = {
    "UTF-8": "UTF-8",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    shift_jis: "Japanese (Shift JIS)",
    gb18030: "Chinese (GB)",
  };

  const isWorkbook = $derived(source?.sheet !== undefined);
  const isTable = $derived(!source || isWorkbook || ["csv", "lines"].includes(source.format));

  /** Another grid has other columns, so the choice among the old ones goes. */
  function regrid(changes: ReadOptions) {
    const kept = Object.entries(reading).filter(([option]) => !/Columns?$/.test(option));
    onchange({ ...Object.fromEntries(kept), ...changes });
  }
</script>

{#if source && source.sheets.length > 1}
  <Select
    label="Sheet"
    options={source.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
    bind:value={() => source.sheet ?? "", (sheet) => regrid({ sheet })}
  />
{/if}
{#if isTable}
  <Select
    label="The first row"
    options={choices(HEADERS, reading.header, source && String(source.headerLine !== undefined))}
    bind:value={() => String(reading.header ?? ""), (value) => regrid({ header: value ? value === "true" : undefined })}
  />
{/if}
{#if !isWorkbook}
  <Select
    label="Format"
    options={choices(FORMATS, reading.format, source?.format)}
    bind:value={
      () => reading.format ?? "", (value) => regrid({ format: (value || undefined) as ReadOptions["format"] })
    }
  />
  {#if isTable}<Select
      label="Between cells"
      options={choices(DELIMITERS, reading.delimiter, source?.delimiter)}
      bind:value={() => reading.delimiter ?? "", (value) => regrid({ delimiter: value || undefined })}
    />
  {/if}<Select
    label="Encoding"
    options={choices(ENCODINGS, reading.encoding, source?.encoding)}
    bind:value={() => reading.encoding ?? "", (value) => regrid({ encoding: value || undefined })}
  />
{/if}
