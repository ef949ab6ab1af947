<script lang="ts">
  import Select from "../../controls/Select.svelte";
  import { focusOf, type Settings, type Studied } from "./state.svelte";

  const { studied, settings }: { studied: Studied; settings: Settings } = $props();

  function choose(index: number) {
    settings.document = index;
    settings.term = 0;
  }
</script>

<Select
  label="Document"
  options={studied.training.map(({ text }, value) => ({ value, label: `${value + 1}. ${text}` }))}
  bind:value={() => focusOf(studied, settings).index, choose}
/>
