<!-- @component Asks whether a link may carry the user's own text or drawing, if there is any. -->
<script lang="ts">
  import Switch from "../controls/Switch.svelte";
  import { route } from "../shell/route.svelte";

  let { checked = $bindable() }: { checked: boolean } = $props();
</script>

{#if route.hasPrivateValues}
  <Switch label="Include what I typed or drew. Anyone with the link can read it." bind:checked />
{/if}
