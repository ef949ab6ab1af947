<!-- @component Chooses the points, and what a click on the plane does. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Choice from "../../../controls/Choice.svelte";
  import { reseed, type Settings } from "../state.svelte";
  import type { PointEditor } from "./editor.svelte";

  const { settings, editor }: { settings: Settings; editor: PointEditor } = $props();

  /** On a phone these would stand between the sliders and the plane. */
  const narrow = new MediaQuery("max-width: 40rem");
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

  /** None is chosen once the points are the reader's own, so that each can be chosen afresh. */
  const chosen = $derived(settings.points ? "" : settings.pattern);

  function choose(pattern: typeof chosen) {
    if (!pattern) return;
    settings.pattern = pattern;
    settings.points = null;
    settings.boundary = pattern === "clouds" ? "straight" : "curved";
  }

  function scatter() {
    settings.points = null;
    reseed(settings);
  }
</script>

<details open={!narrow.current}>
  <summary hidden={!narrow.current}>Change the points</summary>
  <div class="row">
    <Choice label="Points" inline options={PATTERNS} bind:value={() => chosen, choose} />
    <span>
      <button class="chip" onclick={scatter}>New points</button>
      <button class="chip" onclick={() => (settings.points = [])}>Clear</button>
    </span>
    <Choice label="A click" inline options={TOOLS} bind:value={editor.tool} />
  </div>
</details>

<style>
  details {
    flex-grow: 1;
  }

  summary {
    padding-block: 0.3rem;
    font-size: 0.875rem;
    cursor: pointer;
  }

  span {
    margin-right: auto;
  }
</style>
