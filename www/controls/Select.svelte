<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
    /** Puts the label beside the menu. */
    inline?: boolean;
  }

  let { label, value = $bindable(), options, inline = false }: Props = $props();
  const id = $props.id();
</script>

<div class={["field", { inline }]}>
  <label class="field-name" for={id}>{label}</label>
  <select {id} bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</div>
