<!-- @component The rows of a file that were not taken as records. -->
<script lang="ts">
  import type { Source } from "tagfall/train";
  import { plural } from "../../frame/format";

  const { source, repeatedHeaders = 0 }: { source: Source; repeatedHeaders?: number } = $props();

  const notes = $derived(
    [
      source.titleRows > 0 && `Taken as a title: ${plural(source.titleRows, "row")} above the header.`,
      source.extraHeaderRows > 0 && `Taken as part of the header: ${plural(source.extraHeaderRows, "more row")}.`,
      source.isHeaderGuessed && `Row ${source.headerLine} looks unlike the records, so it was taken as the header.`,
      repeatedHeaders > 0 && `Left out for repeating the header: ${plural(repeatedHeaders, "row")}.`,
    ].filter(Boolean),
  );
</script>

{#if notes.length > 0}<p class="note">{notes.join(" ")} ({source.file})</p>{/if}
