<!-- @component Plays the steps from 0 to `last`. A step past the end shows as the end; clamp it likewise to draw. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { oneOf, urlSettings } from "./settings.svelte";

  interface Props {
    step: number;
    last: number;
    /** What happens at this step. It is shown, and read out. */
    caption?: string;
    /** How long a step lasts at normal speed. */
    stepMs?: number;
    playing?: boolean;
  }

  let { step = $bindable(), last, caption = "", stepMs = 1400, playing = $bindable(false) }: Props = $props();

  const settings = urlSettings({ speed: oneOf("1", "0.5", "2", "4") });
  const shown = $derived(Math.min(step, last));

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(advance, stepMs / Number(settings.speed));
    return () => {
      clearInterval(timer);
    };
  });

  function advance() {
    if (shown + 1 >= last) playing = false;
    step = Math.min(shown + 1, last);
  }

  function goTo(target: number) {
    playing = false;
    step = Math.max(0, Math.min(target, last));
  }

  function toggle() {
    playing = !playing;
    if (playing && shown === last) step = 0;
  }

  const reset = () => {
    goTo(0);
  };
  const back = () => {
    goTo(shown - 1);
  };
  const forward = () => {
    goTo(shown + 1);
  };

  function onkeydown(event: KeyboardEvent) {
    const target = event.target as Element;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest("input, select, textarea, dialog, [role=region], [role=slider]")) return;
    if (event.key === "ArrowLeft") back();
    else if (event.key === "ArrowRight") forward();
    else if (event.key === " " && !target.closest("button, summary, [role=button]")) toggle();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="player" role="group" aria-label="Player">
  <div class="buttons">
    <button class="quiet" aria-label="Reset" title="Reset" onclick={reset}><Icon name="reset" /></button>
    <button class="quiet" aria-label="Step back" title="Step back (←)" onclick={back}><Icon name="back" /></button>
    <button class="primary" aria-label={playing ? "Pause" : "Play"} title="Play or pause (space)" onclick={toggle}>
      <Icon name={playing ? "pause" : "play"} />
    </button>
    <button class="quiet" aria-label="Step forward" title="Step forward (→)" onclick={forward}>
      <Icon name="forward" />
    </button>
  </div>
  <input type="range" aria-label="Step" min="0" max={last} bind:value={() => shown, goTo} />
  <span class="note numeric" aria-hidden="true">{shown}/{last}</span>
  <select aria-label="Speed" bind:value={settings.speed}>
    {#each ["0.5", "1", "2", "4"] as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>
{#if caption}<p aria-live={playing && stepMs < 1000 ? "off" : "polite"}>{caption}</p>{/if}

<style>
  .player,
  .buttons {
    display: flex;
    align-items: center;
  }

  .player {
    position: sticky;
    bottom: 0;
    gap: clamp(0.3rem, 1vw, 0.75rem);
    padding-block: 0.2rem;
    background: var(--card);
  }

  /* Whatever takes the focus scrolls clear of the player. */
  :global(html):has(.player) {
    scroll-padding-bottom: 3.5rem;
  }

  .primary {
    width: 2.6rem;
    height: 2.6rem;
    padding: 0;
    border-radius: 50%;
  }

  input {
    flex: 1;
    min-width: 0;
  }

  select {
    padding-inline: 0.2rem;
    border-color: var(--line);
    font-size: 0.8125rem;
  }

  p {
    font-size: 0.9375rem;
  }
</style>
