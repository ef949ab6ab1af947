<!-- @component Plays the steps from 0 to `last`. A step past the end shows as the end; clamp it likewise to draw. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { getLectern } from "./lectern.svelte";
  import { oneOf, urlSettings } from "./settings.svelte";

  interface Props {
    step: number;
    last: number;
    /** How long a step lasts at normal speed. */
    stepMs?: number;
    playing?: boolean;
  }

  let { step = $bindable(), last, stepMs = 1400, playing = $bindable(false) }: Props = $props();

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

  const lectern = getLectern();
  onMount(() => {
    lectern.player = {
      get step() {
        return shown;
      },
      get last() {
        return last;
      },
      get isHurrying() {
        return playing && stepMs < 1000;
      },
      goTo,
      toggle,
    };
    return () => (lectern.player = undefined);
  });

  $effect(() => {
    if (!lectern.opening || last === 0) return;
    const target = lectern.opening === "first" ? 0 : last;
    lectern.opening = undefined;
    untrack(() => goTo(target));
  });
</script>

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
  <input type="range" aria-label="Step" min="0" max={last} disabled={last === 0} bind:value={() => shown, goTo} />
  <span class="note numeric" aria-hidden="true">{shown}/{last}</span>
  <select aria-label="Speed" bind:value={settings.speed}>
    {#each ["0.5", "1", "2", "4"] as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>

<style>
  .player,
  .buttons {
    display: flex;
    align-items: center;
  }

  .player {
    gap: clamp(0.3rem, 1vw, 0.75rem);
  }

  .primary {
    width: 2.3rem;
    height: 2.3rem;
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
</style>
