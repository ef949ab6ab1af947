<!-- @component The documents on their map. From step 3 to step 5, each group's members lie on its representative. -->
<script lang="ts">
  import type { Place } from "tagfall/train";
  import { pointerIn } from "../../../chart/pointer";
  import Tooltip from "../../../chart/Tooltip.svelte";
  import { shorten } from "../../../frame/format";
  import type { Documents } from "../jobs";
  import { groupOf, labelColour, labelShape, middleOf, Step } from "./picture";

  interface Props {
    documents: Documents;
    step: number;
    width: number;
    height: number;
    chosen: number;
    onchoose: (document: number) => void;
  }

  const { documents, step, width, height, chosen, onchoose }: Props = $props();
  const INSET = 16;
  const REACH = 24;

  const trace = $derived(documents.trace);
  const area = $derived(Math.max(26, (width * height) / 5600));
  const homes = $derived(
    documents.places.map(([x, y]): Place => [INSET + x * (width - 2 * INSET), INSET + y * (height - 2 * INSET)]),
  );
  const placesOf = (members: number[]) => members.map((member): Place => homes[member] ?? [0, 0]);
  const middles = $derived(trace.groups.map(({ members }) => middleOf(placesOf(members))));
  const isMerged = $derived(step >= Step.represent && step <= Step.train);
  const places = $derived(
    homes.map((home, index) => (isMerged && middles[trace.documents[index]?.arrival?.group ?? -1]) || home),
  );

  function opacityOf(index: number): number {
    if (isMerged) return 0;
    if (step < Step.keep || trace.documents[index]?.fate !== "dropped") return 1;
    return step === Step.keep ? 0.16 : 0.05;
  }

  function ties(isWanted: (group: (typeof trace.groups)[number]) => boolean): string {
    const spokes = trace.groups.flatMap((group, index) =>
      group.members.length > 1 && isWanted(group)
        ? placesOf(group.members).map((home) => `M${home.join(" ")}L${middles[index]?.join(" ") ?? ""}`)
        : [],
    );
    return spokes.join("");
  }

  let hovered = $state(-1);
  const tip = $derived(places[hovered]);
  const ring = $derived(places[chosen]);

  function under(event: PointerEvent & { currentTarget: SVGSVGElement }): number {
    const [across, down] = pointerIn(event);
    const distances = places.map(([x, y]) => Math.hypot(x - across, y - down));
    return distances.indexOf(Math.min(REACH, ...distances));
  }
</script>

<div>
  <svg
    {width}
    {height}
    role="presentation"
    style:cursor={tip ? "pointer" : "default"}
    onpointermove={(event) => (hovered = event.pointerType === "mouse" ? under(event) : -1)}
    onpointerleave={() => (hovered = -1)}
    onpointerup={(event) => {
      if (under(event) >= 0) onchoose(under(event));
    }}
  >
    <rect x="0.5" y="0.5" width={width - 1} height={height - 1} rx="10" fill="var(--paper)" stroke="var(--line)" />
    {#if step === Step.group || step === Step.keep}
      <g stroke-linecap="round" stroke-linejoin="round" fill="none">
        <path d={ties(({ kept }) => kept || step === Step.group)} stroke="var(--edge)" stroke-opacity="0.7" />
        <path d={ties((group) => group === groupOf(trace, chosen))} stroke="var(--ink)" stroke-width="2" />
      </g>
    {/if}
    {#if step === Step.train}
      {#each trace.groups as { multiplier }, index (index)}
        {const [cx, cy] = $derived(middles[index] ?? [0, 0])}
        {#if multiplier > 0}
          <circle
            data-glow
            {cx}
            {cy}
            r={Math.sqrt(area) * (0.8 + 0.6 * multiplier)}
            fill="var(--manila)"
            stroke="var(--manila-edge)"
            stroke-width="0.5"
          />
        {/if}
      {/each}
    {/if}
    {#each trace.documents as { labels: [label] }, index (index)}
      <path
        class="mark"
        data-document={opacityOf(index) === 1 ? "shown" : "faded"}
        d={labelShape(label, area)}
        fill={labelColour(label)}
        style:opacity={opacityOf(index)}
        style:transform="translate({places[index]?.[0]}px, {places[index]?.[1]}px)"
      />
    {/each}
    {#each trace.groups as { labels: [label], members, multiplier }, index (index)}
      <path
        class="mark"
        data-group={isMerged ? "shown" : "faded"}
        d={labelShape(label, area * members.length)}
        fill={labelColour(label)}
        transform="translate({middles[index]?.join(' ')})"
        style:opacity={!isMerged ? 0 : step === Step.train && multiplier === 0 ? 0.3 : 1}
      />
    {/each}
    {#if ring}<circle cx={ring[0]} cy={ring[1]} r="11" fill="none" stroke="var(--ink)" stroke-width="2" />{/if}
  </svg>
  {#if tip}<Tooltip x={tip[0]} y={tip[1]} within={width}>{shorten(documents.texts[hovered] ?? "", 140)}</Tooltip>{/if}
</div>

<style>
  div {
    position: relative;
  }

  .mark {
    stroke: var(--paper);
    stroke-width: 0.6;
    transition:
      opacity 0.7s,
      transform 0.7s ease-in-out;
  }
</style>
