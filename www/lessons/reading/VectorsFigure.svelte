<script lang="ts">
  import Figure from "../../frame/Figure.svelte";
  import { counted, shorten } from "../../frame/format";
  import { tellNearest } from "./captions";
  import DocumentSelect from "./DocumentSelect.svelte";
  import KindsLegend from "./KindsLegend.svelte";
  import { focusOf, type Settings, type Studied } from "./state.svelte";

  const { studied, settings }: { studied: Studied; settings: Settings } = $props();
  const focus = $derived(focusOf(studied, settings));
  const { index, cells, likeness, nearest } = $derived(focus);
  const { training, columns, documents } = $derived(studied);

  const isShared = (column: number) => cells.some((cell) => cell.column === column);
  const verdict = $derived(tellNearest(studied, focus));

  const rows = () =>
    training.flatMap((example, at) =>
      (documents[at]?.cells ?? []).map(({ column, value }) => ({
        document: at + 1,
        term: columns[column]?.stem,
        weight: value,
        [`likeness to document ${index + 1}`]: likeness[at],
        ...example,
      })),
    );

  /** Documents are rows where the terms fit across the width, and columns where they do not. */
  function layOut(width: number, room: number) {
    const [labels, tail, head] = [76, 96, 56];
    const across = (width - 36 - tail) / columns.length;
    const isWide = across >= 12;
    const term = isWide ? Math.min(across, 28) : 17;
    const band = isWide
      ? Math.max(19, Math.min(34, (room - labels - 30) / training.length))
      : (width - labels) / training.length;
    return {
      isWide,
      term,
      band,
      height: isWide ? labels + band * training.length : head + term * columns.length,
      termAt: (column: number) => (isWide ? 36 : head) + (column + 0.5) * term,
      documentAt: (at: number) => labels + (at + 0.5) * band,
    };
  }
</script>

<Figure
  title="Every document as a vector"
  caption={verdict}
  description={counted`${columns.length} term[|s] make[s|] the places. ${verdict}`}
  {rows}
>
  {#snippet controls()}<DocumentSelect {studied} {settings} />{/snippet}

  {#snippet children(width, room)}
    {const { isWide, term, band, height, termAt, documentAt } = $derived(layOut(width, room))}
    {const place = (along: number, at: number): [number, number] => (isWide ? [along, at] : [at, along])}
    <KindsLegend tag={studied.tag} note="A mark's size is its weight." />
    <svg {width} {height} aria-hidden="true">
      {#each columns as { stem }, column (column)}
        {const shared = $derived(isShared(column))}
        {const [x1, y1] = $derived(place(termAt(column), 76))}
        {const [x2, y2] = $derived(place(termAt(column), isWide ? height : width))}
        <line
          {x1}
          {y1}
          {x2}
          {y2}
          stroke={shared ? "var(--manila)" : "var(--well)"}
          stroke-width={shared ? term - 2 : 1}
        />
        <text
          transform={isWide ? `translate(${termAt(column) + 3} 70) rotate(-60)` : `translate(70 ${termAt(column) + 4})`}
          text-anchor={isWide ? "start" : "end"}
          font-size="12"
          font-weight={shared ? 700 : 400}
          fill={shared ? "var(--ink)" : "var(--muted)"}
        >
          {shorten(stem, 10)}
        </text>
      {/each}
      {#if isWide}<text x={width} y="66" text-anchor="end" font-weight="600">Likeness</text>
      {:else}<text x="70" y="46" text-anchor="end" font-weight="600">Likeness</text>{/if}

      {#each training as { text, positive }, at (at)}
        {const [x, y] = $derived(place(0, documentAt(at) - band / 2))}
        {const [bandWidth, bandHeight] = $derived(place(isWide ? width : height, band))}
        {const alike = $derived(likeness[at] ?? 0)}
        <g role="presentation" class="document" onclick={() => (settings.document = at)}>
          <title>{text}</title>
          <rect
            {x}
            {y}
            width={bandWidth}
            height={bandHeight}
            rx="5"
            fill="var(--accent)"
            opacity={at === index ? 0.14 : 0}
          />
          <text x={isWide ? 16 : documentAt(at)} y={isWide ? documentAt(at) + 4 : 16} text-anchor="middle">
            {at + 1}
          </text>
          {#each documents[at]?.cells ?? [] as { column, value } (column)}
            {const [cx, cy] = $derived(place(termAt(column), documentAt(at)))}
            {const r = $derived(9 * Math.sqrt(value))}
            {#if positive}<circle {cx} {cy} {r} fill="var(--series-1)" />
            {:else}<path
                d="M{cx} {cy - 1.25 * r}l{1.25 * r} {1.25 * r}-{1.25 * r} {1.25 * r}-{1.25 * r}-{1.25 * r}z"
                fill="var(--series-2)"
              />{/if}
          {/each}
          {#if isWide}
            <rect x={width - 86} y={y + band / 2 - 5.5} width={48 * alike} height="11" rx="2" fill="var(--ink)" />
            <text x={width - 4} y={y + band / 2 + 4.5} text-anchor="end" font-weight={at === nearest ? 700 : 400}>
              {alike.toFixed(2)}
            </text>
          {:else}
            <rect x={x + 5} y={50 - 28 * alike} width={band - 10} height={28 * alike} rx="2" fill="var(--ink)" />
          {/if}
        </g>
      {/each}
    </svg>
  {/snippet}
</Figure>

<style>
  .document {
    cursor: pointer;
  }
</style>
