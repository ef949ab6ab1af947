<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    format?: (value: number) => string;
    /** Puts the label beside the track. */
    inline?: boolean;
  }

  let { label, value = $bindable(), min, max, step = 1, format = String, inline = false }: Props = $props();
  const id = $props.id();
</script>

<div class={["field", { inline }]}>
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

  .inline {
    flex: 1 1 13rem;
    flex-wrap: nowrap;
    min-height: 2.25rem;
    white-space: nowrap;
  }

  .inline b {
    min-width: 2ch;
  }

  input {
    min-width: 0;
    height: 1.75rem;
  }
</style>
