<script lang="ts">
  import { twoLines } from "../../chart/wrap";
  import { type Box, BOX_HEIGHT as HEIGHT } from "./picture";

  interface Props {
    box: Box;
    selected: boolean;
    onselect: () => void;
    onreveal: () => void;
  }

  const { box, selected, onselect, onreveal }: Props = $props();
  const NOTCH = 11;
  const KINDS = { root: "", kept: "kept", tag: "a tag", reached: "reached", cut: "cut", unvisited: "never scored" };

  // Each step lays out new boxes. Taken apart, a box is wrapped again only if its title or width has changed.
  const { title, width } = $derived(box);
  const half = $derived(width / 2);
  /** The score stands on the side that the stream does not come from. */
  const side = $derived((box.parent?.x ?? 0) > box.x ? -1 : 1);
  const indent = $derived(box.kind === "tag" ? NOTCH : 0);
  const lines = $derived(twoLines(title, width - 10 - indent, "550 12px"));
  const score = $derived(box.kind === "root" ? undefined : box.pathScore?.toFixed(2));

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onselect();
  }

  function onfocus({ currentTarget }: FocusEvent & { currentTarget: Element }) {
    if (currentTarget.matches(":focus-visible")) onreveal();
  }
</script>

<g
  class={["box", box.kind, { selected, route: box.isOnRoute }]}
  style:transform="translate({box.x}px, {box.y}px)"
  role="button"
  tabindex="0"
  aria-pressed={selected}
  aria-label={[box.title, KINDS[box.kind], score && `path score ${score}`].filter(Boolean).join(", ")}
  data-node={box.node}
  data-kind={box.kind}
  onclick={onselect}
  {onkeydown}
  {onfocus}
>
  <title>{box.title}</title>
  {#if box.kind === "tag"}
    <path class="shape" d="M{NOTCH - half} 0H{half}V{HEIGHT}H{NOTCH - half}L{-half} {HEIGHT - NOTCH}V{NOTCH}z" />
    <circle cx={8 - half} cy={HEIGHT / 2} r="2.6" fill="var(--card)" stroke="var(--manila-edge)" />
  {:else}
    <rect class="shape" x={-half} width={box.width} height={HEIGHT} rx={box.kind === "root" ? HEIGHT / 2 : 8} />
  {/if}
  {#each lines as line, index (index)}
    <text class="name" x={indent / 2} y={HEIGHT / 2 + 4 + (index - (lines.length - 1) / 2) * 14}>{line}</text>
  {/each}
  {#if score}
    <text class="score halo" x={side * (half - 3)} y="-4" text-anchor={side > 0 ? "end" : "start"}>
      {box.kind === "cut" ? `cut at ${score}` : score}
    </text>
  {/if}
</g>

<style>
  .box {
    outline: none;
    cursor: pointer;
    transition: transform 0.35s;
    animation: arrive 0.35s 0.2s backwards;
  }

  .shape {
    fill: var(--card);
    stroke: var(--edge);
    stroke-width: 1.25;
    stroke-linejoin: round;
  }

  .name {
    font-size: 12px;
    font-weight: 550;
    text-anchor: middle;
  }

  .score {
    fill: var(--muted);
    font-size: 11.5px;
    font-weight: 600;
  }

  .kept .shape {
    fill: var(--accent-soft);
    stroke: var(--accent);
  }

  .root .shape,
  .kept.route .shape {
    fill: var(--accent);
    stroke: var(--accent);
  }

  .root .name,
  .kept.route .name {
    fill: var(--on-accent);
  }

  .tag .shape {
    fill: var(--manila);
    stroke: var(--manila-edge);
  }

  .cut .shape {
    fill: var(--against-soft);
    stroke: var(--against);
    stroke-dasharray: 5 3;
  }

  .cut .score {
    fill: var(--against);
  }

  .unvisited .shape {
    stroke-dasharray: 2 3;
  }

  .unvisited .name {
    fill: var(--muted);
  }

  .box.box:is(.selected, :hover, :focus-visible) .shape {
    stroke: var(--ink);
    stroke-width: 2.75;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
