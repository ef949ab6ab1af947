<!-- @component From all the points to those that are kept, a stage at a time. -->
<script lang="ts">
  import type { PlanePoint, PlaneReduction } from "tagfall/train";
  import { classColour } from "./arrivals";
  import Board from "./Board.svelte";
  import Boundary from "./Boundary.svelte";
  import Dot from "./Dot.svelte";
  import type { PointEditor } from "./editor.svelte";
  import Representative from "./Representative.svelte";
  import { Stage, tellStage } from "./stages";

  interface Props {
    points: PlanePoint[];
    reduced: PlaneReduction;
    stage: number;
    size: number;
    editor: PointEditor;
  }

  const { points, reduced, stage, size, editor }: Props = $props();
  const [heading, tally] = $derived(tellStage(reduced, stage));
  const isMerged = $derived(stage === Stage.representatives || stage === Stage.machine);
  const hasMachine = $derived(stage === Stage.machine || stage === Stage.support);

  function pointOpacity(index: number) {
    if (isMerged) return 0.14;
    return stage >= Stage.support && reduced.fates[index] === "dropped" ? 0.1 : 1;
  }

  function groupOpacity(kept: boolean, multiplier: number) {
    if (stage === Stage.points || stage === Stage.retrained) return 0;
    if (stage === Stage.machine) return multiplier > 0 ? 1 : 0.45;
    return stage === Stage.support && !kept ? 0.12 : 1;
  }
</script>

<h3>{heading} <span class="note">{tally}</span></h3>
<Board {size} {editor} name="The reduced set">
  {#snippet children(toPixels)}
    {#if hasMachine}
      <Boundary surface={reduced.selecting} {size} />
      {#each reduced.groups as { at, multiplier, kept }, group (group)}
        {#if stage === Stage.machine ? multiplier > 0 : kept}
          {const [cx, cy] = $derived(toPixels(at))}
          <circle
            data-glow
            {cx}
            {cy}
            r={12 + 9 * multiplier}
            fill="var(--manila)"
            fill-opacity="0.85"
            stroke="var(--manila-edge)"
          />
        {/if}
      {/each}
    {:else if stage === Stage.retrained}
      <Boundary surface={reduced.retrained} {size} />
      <Boundary surface={reduced.original} {size} ghost />
    {/if}
    {#each reduced.groups as { at, members, positive, kept, multiplier }, group (group)}
      <Representative
        at={toPixels(at)}
        members={members.map((member) => toPixels(points[member]?.at ?? at))}
        fill={isMerged ? (positive ? classColour(true) : "var(--against-soft)") : "transparent"}
        stroke={isMerged ? classColour(positive) : undefined}
        tied={!isMerged}
        opacity={groupOpacity(kept, multiplier)}
      />
    {/each}
    {#each points as { at, positive }, index (index)}
      <Dot at={toPixels(at)} {positive} opacity={pointOpacity(index)} />
    {/each}
  {/snippet}
</Board>
