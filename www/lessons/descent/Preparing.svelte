<!-- @component The progress of whatever a figure is waiting for. -->
<script lang="ts">
  import TaskStatus from "../../task/TaskStatus.svelte";
  import type { Descent } from "./state.svelte";

  const { descent }: { descent: Descent } = $props();
</script>

<TaskStatus task={descent.tasks.training} label="Training in this tab" />
<TaskStatus task={descent.tasks.testing} label="Loading the test documents" />
{#if !descent.trace}<TaskStatus task={descent.tasks.tracing} label="Loading the model" />{/if}
