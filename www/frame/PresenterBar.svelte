<!-- @component What stands above a presented figure: its question, and the ways on and out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { route } from "../shell/route.svelte";
  import QrCode from "./QrCode.svelte";

  interface Props {
    question: string;
    /** Such as "2/6". */
    place: string;
    toolbar: Snippet | undefined;
    onturn: (by: 1 | -1) => void;
  }

  const { question, place, toolbar, onturn }: Props = $props();

  function leave() {
    route.set("present", undefined);
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  function onkeydown({ key, target }: KeyboardEvent) {
    if (key === "Escape" && !(target as Element).closest("dialog, [type=search]")) leave();
  }
</script>

<svelte:window {onkeydown} />

<header class="row">
  <h1 aria-live="polite">{question}</h1>
  {@render toolbar?.()}
  <nav aria-label="Figures">
    <button class="quiet" aria-label="Previous figure" onclick={() => onturn(-1)}><Icon name="left" /></button>
    <span class="note numeric">{place}</span>
    <button class="quiet" aria-label="Next figure" onclick={() => onturn(1)}><Icon name="right" /></button>
  </nav>
  <QrCode />
  <button class="quiet" aria-label="Stop presenting" title="Stop presenting (Esc)" onclick={leave}>
    <Icon name="cross" />
  </button>
</header>

<style>
  header {
    gap: 0.2rem 0.6rem;
    padding: 0.35rem clamp(0.7rem, 1.6vw, 1.25rem);
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }

  h1 {
    flex: 1 1 18rem;
    margin: 0;
    color: var(--accent);
    font-size: clamp(1.1rem, 2.2vw, 1.75rem);
  }

  nav {
    display: flex;
    align-items: center;
  }
</style>
