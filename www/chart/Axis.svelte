<!-- @component An axis with its grid lines. `across` is the other axis' range, starting from this axis' side. -->
<script lang="ts">
  import { type AxisSpec, type Scale, ticksFor } from "./scales";

  interface Props {
    side: "bottom" | "left";
    spec: AxisSpec;
    scale: Scale;
    across: number[];
  }

  const { side, spec, scale, across }: Props = $props();
  const [near = 0, far = 0] = $derived(across);
  const [start = 0, end = 0] = $derived(scale.range());
  const ticks = $derived(ticksFor(spec, scale, side === "bottom" ? 80 : 55).filter(({ label }) => label));
</script>

<g fill="var(--muted)" font-size="0.78rem" aria-hidden="true">
  {#if side === "bottom"}
    {#each ticks as { value, label } (value)}
      <line x1={scale(value)} x2={scale(value)} y1={near} y2={far} stroke="var(--line)" stroke-opacity="0.6" />
      <text x={scale(value)} y={near + 18} text-anchor="middle">{label}</text>
    {/each}
    <line x1={start} x2={end} y1={near} y2={near} stroke="var(--edge)" />
    <text x={end} y={near + 37} text-anchor="end" font-weight="600">{spec.label} →</text>
  {:else}
    {#each ticks as { value, label } (value)}
      <line y1={scale(value)} y2={scale(value)} x1={near} x2={far} stroke="var(--line)" stroke-opacity="0.6" />
      <text x={near - 8} y={scale(value)} dy="0.35em" text-anchor="end">{label}</text>
    {/each}
    {#if spec.label}<text x="0" y={end - 14} font-weight="600">↑ {spec.label}</text>{/if}
  {/if}
</g>
