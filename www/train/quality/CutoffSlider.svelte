<script lang="ts">
  import Slider from "../../controls/Slider.svelte";
  import { percent } from "../../frame/format";

  let { cutoff = $bindable() }: { cutoff: number } = $props();
</script>

<div class="row">
  <Slider label="Cut-off score" min={0} max={0.95} step={0.05} format={(value) => percent(value)} bind:value={cutoff} />
  <p class="note">
    A guess that scores less is left to you. A higher cut-off means fewer mistakes, and more to review.
  </p>
</div>

<style>
  div {
    column-gap: 1.5rem;
  }

  p {
    flex: 1 1 14rem;
  }
</style>
