<!-- @component A few costs as bars, each under its name. A bar too long for the scale is drawn broken. -->
<script lang="ts">
  export interface Total {
    name: string;
    value: number;
    text: string;
    colour: string;
    /** A figure that is wrong is drawn hollow. */
    isWrong?: boolean;
  }

  const ROW = 46;
  const TEXT_WIDTH = 78;

  const { totals, width, most }: { totals: Total[]; width: number; most?: number } = $props();
  const longest = $derived(most ?? Math.max(...totals.map(({ value }) => value)));
</script>

<svg {width} height={totals.length * ROW} role="presentation">
  {#each totals as { name, value, text, colour, isWrong }, index (name)}
    {const length = $derived(Math.max(2, Math.min(1, value / longest) * (width - TEXT_WIDTH)))}
    <g transform="translate(1 {index * ROW})" data-total={name}>
      <text y="14" fill="var(--muted)" font-weight="550">{name}</text>
      <rect y="20" width={length} height="18" rx="3" fill={colour} fill-opacity={isWrong ? 0.12 : 1} stroke={colour} />
      {#if value > longest}
        <path d="M{length - 30} 40l8-22m2 22l8-22" stroke="var(--card)" stroke-width="4" />
      {/if}
      <text x={length + 7} y="34" font-size="15" font-weight="650" data-value>{text}</text>
    </g>
  {/each}
</svg>
