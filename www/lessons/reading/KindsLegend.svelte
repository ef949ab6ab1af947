<script lang="ts">
  import Legend from "../../chart/Legend.svelte";

  const { tag }: { tag: string } = $props();
</script>

<Legend
  items={[
    { label: tag, colour: "var(--series-1)" },
    { label: "something else", colour: "var(--series-2)", mark: "diamond" },
  ]}
/>
