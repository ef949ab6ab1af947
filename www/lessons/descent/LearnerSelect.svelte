<script lang="ts">
  import Select from "../../controls/Select.svelte";
  import { LEARNERS } from "./learners";
  import type { Descent } from "./state.svelte";

  const { descent }: { descent: Descent } = $props();
  const { settings } = $derived(descent);
  const options = Object.entries(LEARNERS).map(([value, { label }]) => ({
    value: value as keyof typeof LEARNERS,
    label,
  }));
</script>

<Select label="Learner" inline {options} bind:value={settings.learner} />
