<script lang="ts">
  import Slider from "../../controls/Slider.svelte";
  import { percent } from "../../frame/format";
  import { cutoffOf } from "../state/actions.svelte";
  import { workspace } from "../state/workspace.svelte";
</script>

<Slider
  label="Cut-off score"
  min={0}
  max={0.95}
  step={0.05}
  format={(value) => percent(value)}
  bind:value={() => cutoffOf(workspace.project), (cutoff) => workspace.update({ cutoff })}
/>
