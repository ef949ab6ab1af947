<!-- @component The columns that say how rows are held out for the test, and how much each counts. -->
<script lang="ts">
  import type { ReadOptions } from "tagfall/train";
  import Select from "../../controls/Select.svelte";

  interface Props {
    /** Those that are neither text nor labels. */
    columns: string[];
    reading: ReadOptions;
    onchange: (changes: ReadOptions) => void;
  }

  const { columns, reading, onchange }: Props = $props();

  const MENUS = [
    { option: "groupColumn", label: "Keep rows together by", use: "An author or a case: the test has only new ones." },
    { option: "timeColumn", label: "Test on the latest by", use: "A date: the test has the latest rows." },
    { option: "weightColumn", label: "Weigh rows by", use: "A number: how much each row counts." },
  ] as const;
  let open = $state(MENUS.some(({ option }) => reading[option]));
</script>

<details bind:open>
  <summary>Groups, dates and weights</summary>
  <div class="fields">
    {#each MENUS as { option, label, use } (option)}
      {const offered = $derived([...new Set([...columns, reading[option] ?? []].flat())])}
      <div>
        <Select
          {label}
          options={[{ value: "", label: "No column" }, ...offered.map((value) => ({ value, label: value }))]}
          bind:value={() => reading[option] ?? "", (column) => onchange({ [option]: column || undefined })}
        />
        <p class="note">{use}</p>
      </div>
    {/each}
  </div>
</details>

<style>
  p {
    padding-top: 0.3rem;
  }
</style>
