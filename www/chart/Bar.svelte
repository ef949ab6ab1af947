<!-- @component A bar in a line of text. With `signed`, it grows from the middle: blue to the right, orange to the left. -->
<script lang="ts">
  interface Props {
    value: number;
    max?: number;
    signed?: boolean;
    colour?: string;
  }

  const { value, max = 1, signed = false, colour }: Props = $props();
  const length = $derived(Math.min(1, Math.abs(value) / (max || 1)) * (signed ? 50 : 100));
  const start = $derived(signed ? 50 - (value < 0 ? length : 0) : 0);
</script>

<span class={["track", { signed }]}>
  <span
    class="bar"
    style:left="{start}%"
    style:width="{length}%"
    style:background={colour ?? (value < 0 ? "var(--series-2)" : "var(--series-1)")}
  ></span>
  {#if signed}<span class="zero"></span>{/if}
</span>

<style>
  .track {
    position: relative;
    display: block;
    height: var(--bar-height, 0.55rem);
    border-radius: 0.2rem;
    background: var(--well);
  }

  .signed {
    background: none;
  }

  .bar,
  .zero {
    position: absolute;
    inset-block: 0;
    border-radius: 0.2rem;
    transition:
      left 0.25s,
      width 0.25s;
  }

  .zero {
    inset-block: -0.25rem;
    left: 50%;
    width: 1px;
    background: var(--edge);
  }
</style>
