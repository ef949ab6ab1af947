<!-- @component What can be promised of this file's automatic tags, or why nothing can. -->
<script lang="ts">
  import type { Audit } from "tagfall/records";
  import { percent, plural } from "../../frame/format";
  import Uncalibrated from "../../frame/Uncalibrated.svelte";
  import { LEAST_CHECKED } from "../jobs/records";
  import { atCutoff } from "../state/cutoff";
  import type { Calibration, TrainedModel } from "../state/project";

  interface Props {
    model: TrainedModel;
    calibration?: Calibration;
    cutoff: number;
    audit: Audit;
    isUnlike: boolean;
    /** The model was measured on a random sample of this file. */
    isSampled: boolean;
    /** The user wants to code a sample. */
    onsample: () => void;
  }

  const { model, calibration, cutoff, audit, isUnlike, isSampled, onsample }: Props = $props();

  const cutoffs = $derived(
    calibration?.cutoffs ?? (isUnlike && !isSampled ? undefined : model.report.estimate?.evaluation.cutoffs),
  );
  const at = $derived(cutoffs && atCutoff(cutoffs, cutoff));
  /** Checks are of this very file, so only a larger sample of it outweighs them. */
  const isByChecks = $derived(audit.checked >= Math.max(LEAST_CHECKED, calibration || isSampled ? (at?.tags ?? 0) : 0));
  const precision = $derived(isByChecks ? audit.precision.lower : at?.precision);
</script>

{#if cutoffs || isByChecks}
  <p data-promise>
    {#if calibration?.checked}
      The scores are fitted to the tags that you checked.
    {:else if calibration}
      The scores are fitted to the {plural(calibration.sample.length, "random row")} that you coded.
    {/if}
    {#if precision !== undefined}
      <b>At least {percent(Math.floor(precision * 100) / 100)}</b> of the model’s tags should be right{isByChecks
        ? `, by your ${plural(audit.checked, "check")}`
        : ""}.
    {:else if calibration?.checked}
      Check more of those that reach this score, to learn how many are right.
    {:else}
      Too few {calibration ? "of them" : "test records"} reach this score to promise how many tags are right.
    {/if}
  </p>
{:else}
  <p class="row advice">
    <span>
      {isUnlike
        ? "These rows are unlike the records that the model was tested on, so its scores and its promised precision do not hold here."
        : "The model has had no test, so nothing can be promised of its tags."}
    </span>
    <button onclick={onsample}>Code a random sample</button>
  </p>
{/if}
{#if !calibration && !model.report.model.calibrated}<Uncalibrated />{/if}
