<!-- @component Names one label of a rank-size curve. -->
<script lang="ts">
  import type { RankedLabel } from "tagfall/train";
  import { count, plural } from "../frame/format";
  import Tooltip from "./Tooltip.svelte";

  interface Props {
    label: RankedLabel;
    rank: number;
    /** The curve that it is on, where there are several. */
    curve?: string | undefined;
    x: number;
    y: number;
    within: number;
  }

  const { label, rank, curve, x, y, within }: Props = $props();
</script>

<Tooltip {x} {y} {within}>
  <b data-label={label.id}>{label.name}</b><br />
  {plural(label.documents, "document")} · rank {count(rank)}{curve ? ` · ${curve}` : ""}
</Tooltip>
