<!-- @component A label's name, after its code if it has one. -->
<script lang="ts">
  const { label }: { label: { id: string; name: string } } = $props();
  const isCode = $derived(!label.id.endsWith(label.name) && !label.id.includes("://"));
</script>

{#if isCode}<code>{label.id}</code>{/if}
{label.id.includes(">") ? label.id : label.name}

<style>
  code {
    margin-right: 0.15em;
    color: var(--muted);
  }
</style>
