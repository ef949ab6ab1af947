<!-- @component A number worth reading from the back of the room, over what it counts. -->
<script lang="ts">
  const { value, label, colour = "var(--ink)" }: { value: string; label: string; colour?: string } = $props();
</script>

<div data-stat={label}><b style:color={colour}>{value}</b> <span class="note">{label}</span></div>

<style>
  div {
    display: inline-grid;
    margin-right: 1.25rem;
    line-height: 1.2;
  }

  b {
    font-size: 1.5rem;
    font-variant-numeric: tabular-nums;
    font-weight: 620;
    letter-spacing: -0.02em;
  }
</style>
