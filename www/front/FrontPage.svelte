<script lang="ts">
  import LessonCards from "./LessonCards.svelte";
</script>

<div class="page">
  <h1>Watch text fall to its tags</h1>
  <LessonCards />
</div>
