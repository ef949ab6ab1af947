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

  const AUTOMATIC = { value: "", label: "Automatic" };
  const choices = (names: Record<string, string>) => [
    AUTOMATIC,
    ...Object.entries(names).map(([value, label]) => ({ value, label })),
  ];
  const FORMATS = choices({
    csv: "Table (CSV or TSV)",
    lines: "One text a line",
    json: "JSON",
    jsonl: "JSON Lines",
    fasttext: "fastText",
  });
  const DELIMITERS = choices({ ",": "Commas", ";": "Semicolons", "\t": "Tabs", "|": "Bars" });
  const HEADERS = choices({ true: "Names the columns", false: "Is data" });
  const ENCODINGS = choices({
    "utf-8": "UTF-8",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    shift_jis: "Japanese (Shift JIS)",
    gb18030: "Chinese (GB)",
  });

  /** Another grid has other columns, so the choice among the old ones goes. */
  function regrid(changes: ReadOptions) {
    onchange({ ...reading, textColumns: undefined, labelColumns: undefined, ...changes });
  }
</script>

{#if source && source.sheets.length > 1}
  <Select
    label="Sheet"
    options={source.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
    bind:value={() => source.sheet ?? "", (sheet) => regrid({ sheet })}
  />
{/if}
<Select
  label="The first row"
  options={HEADERS}
  bind:value={() => String(reading.header ?? ""), (value) => regrid({ header: value ? value === "true" : undefined })}
/>
{#if source?.format !== "xlsx"}
  <Select
    label="Format"
    options={FORMATS}
    bind:value={
      () => reading.format ?? "", (value) => regrid({ format: (value || undefined) as ReadOptions["format"] })
    }
  />
  <Select
    label="Between cells"
    options={DELIMITERS}
    bind:value={() => reading.delimiter ?? "", (value) => regrid({ delimiter: value || undefined })}
  />
  <Select
    label="Encoding"
    options={ENCODINGS}
    bind:value={() => reading.encoding ?? "", (value) => regrid({ encoding: value || undefined })}
  />
{/if}
