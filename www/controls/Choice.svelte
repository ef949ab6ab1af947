<!-- @component A few options side by side. For many, use Select. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
    /** Puts the label beside the options. */
    inline?: boolean;
  }

  let { label, value = $bindable(), options, inline = false }: Props = $props();
  const name = $props.id();
</script>

<div class={["field", { inline }]} role="radiogroup" aria-labelledby={name}>
  <span class="field-name" id={name}>{label}</span>
  <div class="options">
    {#each options as option (option.value)}
      <label><input type="radio" {name} value={option.value} bind:group={value} />{option.label}</label>
    {/each}
  </div>
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    padding: 0.1875rem;
    border-radius: 0.6rem;
    background: var(--well);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 1.875rem;
    padding-inline: 0.7rem;
    border-radius: 0.45rem;
    color: var(--muted);
    font-weight: 550;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--edge);
    color: var(--ink);
  }
</style>
