<!-- @component A point: a blue disc or an orange square. -->
<script lang="ts">
  import type { Place } from "tagfall/train";
  import { classColour } from "./arrivals";

  interface Props {
    at: Place;
    positive: boolean;
    radius?: number;
    opacity?: number;
  }

  const { at, positive, radius = 4, opacity = 1 }: Props = $props();
  const half = $derived(positive ? radius : 0.9 * radius);
</script>

<rect
  data-point={opacity === 1 ? "shown" : "faded"}
  x={at[0] - half}
  y={at[1] - half}
  width={2 * half}
  height={2 * half}
  rx={positive ? half : 1}
  fill={classColour(positive)}
  stroke="var(--paper)"
  style:opacity
/>

<style>
  rect {
    transition: opacity 0.45s;
  }
</style>
