<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    format?: (value: number) => string;
  }

  let { label, value = $bindable(), min, max, step = 1, format = String }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <div class="field-name"><label for={id}>{label}</label> <b aria-hidden="true">{format(value)}</b></div>
  <input {id} type="range" {min} {max} {step} aria-valuetext={format(value)} bind:value />
</div>

<style>
  .field {
    flex: 1 1 8rem;
    max-width: 15rem;
  }

  .field-name {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }

  b {
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }

  input {
    height: 2.25rem;
  }
</style>
