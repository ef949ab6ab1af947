<!-- @component A figure's caption. It keeps the most room that it has needed, so that the Player holds still above it. -->
<script lang="ts">
  import { route } from "../shell/route.svelte";
  import { getLectern } from "./lectern.svelte";

  const { text }: { text: string } = $props();
  const lectern = getLectern();

  let room = $state.raw({ width: 0, height: 0 });

  function measure(next: DOMRectReadOnly) {
    if (next.width !== room.width || next.height > room.height) room = next;
  }
</script>

<div class={{ presenting: route.presenting }} style:--needed="{lectern.player ? room.height : 0}px">
  <p data-caption aria-live={lectern.player?.isHurrying ? "off" : "polite"} bind:contentRect={null, measure}>{text}</p>
</div>

<style>
  div {
    min-height: max(2lh, var(--needed));
    margin-top: 0.15rem;
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .presenting {
    font-size: clamp(1rem, 1.9vw, 1.5rem);
    font-weight: 500;
    line-height: 1.25;
  }

  p {
    margin: 0;
  }
</style>
