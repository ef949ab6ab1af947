<!-- @component What can be promised of this file's automatic tags, or why nothing can. -->
<script lang="ts">
  import { percent, plural } from "../../frame/format";
  import Uncalibrated from "../../frame/Uncalibrated.svelte";
  import { atCutoff } from "../state/cutoff";
  import type { Calibration, TrainedModel } from "../state/project";

  interface Props {
    model: TrainedModel;
    calibration?: Calibration;
    cutoff: number;
    isUnlike: boolean;
    /** The user wants to code a sample. */
    onsample: () => void;
  }

  const { model, calibration, cutoff, isUnlike, onsample }: Props = $props();

  const cutoffs = $derived(calibration?.cutoffs ?? (isUnlike ? undefined : model.report.estimate?.evaluation.cutoffs));
  const precision = $derived(cutoffs && atCutoff(cutoffs, cutoff)?.precision);
</script>

{#if cutoffs}
  <p data-promise>
    {#if calibration}The scores are fitted to the {plural(calibration.sample.length, "random row")} that you coded.{/if}
    {#if precision === undefined}
      Too few {calibration ? "of them" : "test records"} reach this score to promise how many tags are right.
    {:else}
      <b>At least {percent(Math.floor(precision * 100) / 100)}</b> of the model’s tags should be right.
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
