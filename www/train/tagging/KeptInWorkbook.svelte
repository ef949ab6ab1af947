<!-- @component What the downloads keep of a workbook, and the filters that they cannot widen. -->
<script lang="ts">
  import type { Session, Source } from "tagfall/train";
  import { Task } from "../../task/task.svelte";
  import { jobs, type Setup } from "../jobs/records";
  import { whenChanged } from "../state/actions.svelte";

  const { session, setup, source }: { session: Session; setup: Setup; source: Source } = $props();

  // svelte-ignore state_referenced_locally (a file has one session for life)
  const surveying = new Task(jobs.rangesLeftBehind, session);
  whenChanged(
    () => [source.extension, source.sheet, source.headerLine],
    () => (source.extension ? surveying.run(setup) : surveying.forget()),
  );
</script>

{#if source.extension}
  <p class="note">
    The Excel download is your own workbook, with columns added to the sheet “{source.sheet}”.
    {#if source.headerLine === undefined}That sheet has no header, so they get no names.{/if}
  </p>
{:else if source.sheet !== undefined}
  <p class="note">
    The downloads have the cells of the sheet “{source.sheet}” as text. To keep formulas, formats and other sheets, save
    your file as .xlsx and tag that.
  </p>
{/if}
{#if surveying.result?.length}
  <p class="advice">
    The filter or table at {surveying.result.join(" and ")} cannot grow over the added columns. Widen it in Excel before you
    sort by it, or the rows will be parted from their tags.
  </p>
{/if}
