<!-- @component What a curve would be under two simpler laws: all labels alike, and Zipf's law. -->
<script lang="ts">
  import type { Curve } from "tagfall/train";
  import { powerLine, type Scales, sizeAt } from "../../chart/ranks";
  import { UNIFORM, ZIPF } from "./facts";

  const { curve, scales }: { curve: Curve; scales: Scales } = $props();
  const lastRank = $derived(Math.min(curve.labels, scales.x.domain()[1] ?? 1));
  // Starting where the fitted line starts leaves the slope as the only difference.
  const start = $derived(curve.alpha ?? sizeAt(curve.points, 1));
</script>

<g fill="none" stroke-width="1.75">
  <path
    d={powerLine(scales, curve.pairs / curve.labels, 0, lastRank)}
    stroke={UNIFORM.colour}
    data-reference="uniform"
  />
  <path
    d={powerLine(scales, start, 1, Math.min(lastRank, start))}
    stroke={ZIPF.colour}
    stroke-dasharray="7 4"
    data-reference="zipf"
  />
</g>
