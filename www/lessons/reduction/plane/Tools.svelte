<!-- @component Chooses the points, and what a click on the plane does. -->
<script lang="ts">
  import Choice from "../../../controls/Choice.svelte";
  import { reseed, type Settings } from "../state.svelte";
  import type { PointEditor } from "./editor.svelte";

  const { settings, editor }: { settings: Settings; editor: PointEditor } = $props();

  const PATTERNS = [
    { value: "clouds", label: "Clouds" },
    { value: "moons", label: "Moons" },
    { value: "ring", label: "Ring" },
  ] as const;
  const TOOLS = [
    { value: "blue", label: "Adds blue" },
    { value: "orange", label: "Adds orange" },
    { value: "erase", label: "Erases" },
  ] as const;

  function choose(pattern: Settings["pattern"]) {
    settings.pattern = pattern;
    settings.points = null;
    settings.boundary = pattern === "clouds" ? "straight" : "curved";
  }

  function scatter() {
    settings.points = null;
    reseed(settings);
  }
</script>

<div class="row">
  <Choice label="Points" inline options={PATTERNS} bind:value={() => settings.pattern, choose} />
  <span>
    <button class="chip" onclick={scatter}>New points</button>
    <button class="chip" onclick={() => (settings.points = [])}>Clear</button>
  </span>
  <Choice label="A click" inline options={TOOLS} bind:value={editor.tool} />
</div>

<style>
  span {
    margin-right: auto;
  }
</style>
