<!-- @component A whole number. While it is typed the box may hold anything; only a number in range is passed on. -->
<script lang="ts">
  let { label, value = $bindable(), min, max }: { label: string; value: number; min: number; max: number } = $props();

  let typed = $derived<number | null>(value);
  const isValid = $derived(typed !== null && Number.isInteger(typed) && typed >= min && typed <= max);

  function type(number: number | null) {
    typed = number;
    if (number !== null && isValid) value = number;
  }
</script>

<label class="field inline">
  <span class="field-name">{label}</span>
  <input
    type="number"
    inputmode="numeric"
    {min}
    {max}
    aria-invalid={!isValid}
    bind:value={() => typed, type}
    onblur={() => (typed = value)}
  />
  {#if !isValid && typed !== null}<span class="note" role="status">From {min} to {max}.</span>{/if}
</label>

<style>
  input {
    width: 5.25rem;
  }

  [aria-invalid="true"] {
    border-color: var(--against);
    outline-color: var(--against);
  }
</style>
