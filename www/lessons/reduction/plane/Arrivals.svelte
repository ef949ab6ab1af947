<!-- @component One method's groups after some points have come, and what the latest of them did. -->
<script lang="ts">
  import { plural } from "../../../frame/format";
  import type { Plane } from "../jobs";
  import { arrivalAt, groupsAt, type Method, METHOD_NAMES } from "./arrivals";
  import Board from "./Board.svelte";
  import Dot from "./Dot.svelte";
  import type { PointEditor } from "./editor.svelte";
  import { SIDE } from "./points";
  import Representative from "./Representative.svelte";

  interface Props {
    plane: Plane;
    method: Method;
    count: number;
    size: number;
    editor: PointEditor;
  }

  const { plane, method, count, size, editor }: Props = $props();
  const groups = $derived(groupsAt(plane, method, count));
  const arrival = $derived(arrivalAt(plane, method, count));
  const radius = $derived((plane.distance * size) / SIDE);
  const colour = $derived(arrival?.opened ? "var(--series-4)" : "var(--good)");
</script>

<h3>{METHOD_NAMES[method]} <span class="note">{plural(count, "point")} in {plural(groups.length, "group")}</span></h3>
<Board {size} {editor} name="Grouping by {METHOD_NAMES[method]}">
  {#snippet children(toPixels)}
    {#if arrival}
      {const [cx, cy] = $derived(toPixels(arrival.point.at))}
      <circle
        data-threshold
        {cx}
        {cy}
        r={radius}
        fill={colour}
        fill-opacity="0.13"
        stroke={colour}
        stroke-width="1.5"
      />
      <text
        class="halo"
        x={Math.min(size - 42, Math.max(42, cx))}
        y={cy - radius > 24 ? cy - radius - 7 : cy + radius + 16}
        text-anchor="middle"
        font-weight="650"
      >
        {arrival.opened ? "new group" : "joins"}
      </text>
    {/if}
    {#each groups as { at, members }, group (group)}
      <Representative
        at={toPixels(at)}
        members={members.map((member) => toPixels(plane.points[member]?.at ?? at))}
        opacity={group === arrival?.group ? 1 : 0.7}
      />
    {/each}
    {#if arrival?.nearest}
      {const from = $derived(toPixels(arrival.nearest.at).join(" "))}
      <path
        d="M{from}L{toPixels(arrival.point.at).join(' ')}"
        stroke={colour}
        stroke-width="2"
        stroke-dasharray="3 3"
      />
      {#if !arrival.opened}
        <path d="M{from}L{toPixels(arrival.to).join(' ')}" stroke={colour} stroke-width="4" stroke-linecap="round" />
        <path d="M{from}m0-6l6 6l-6 6l-6-6z" fill="var(--paper)" stroke={colour} stroke-width="1.5" />
      {/if}
    {/if}
    {#each plane.points as { at, positive }, index (index)}
      <Dot at={toPixels(at)} {positive} radius={index === count - 1 ? 6 : 4} opacity={index <= count ? 1 : 0.16} />
    {/each}
    {#if plane.points[count]}
      {const [cx, cy] = $derived(toPixels(plane.points[count].at))}
      <g data-next>
        <circle {cx} {cy} r="10" fill="none" stroke="var(--ink)" stroke-width="2" />
        <text
          class="halo"
          x={cx + (cx > size - 60 ? -14 : 14)}
          y={cy + 4.5}
          text-anchor={cx > size - 60 ? "end" : "start"}
          font-weight="650"
        >
          next?
        </text>
      </g>
    {/if}
  {/snippet}
</Board>
