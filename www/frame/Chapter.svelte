<!-- @component A question, some prose and a figure. The Lesson draws them when it is this chapter's turn. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { type Chapter, getEnlist } from "./chapters";

  const chapter: Chapter = $props();
  // svelte-ignore state_referenced_locally (the props object is itself reactive)
  onDestroy(getEnlist()(chapter));
</script>
