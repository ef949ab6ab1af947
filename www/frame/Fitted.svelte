<!-- @component A picture in the room that it has. Where the window is all there is, it is scaled to fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { route } from "../shell/route.svelte";
  import { liveTasks } from "../task/live.svelte";

  interface Props {
    /** The height that the window leaves for it on a page that scrolls. */
    spare: number;
    /** Holds it at its own size, as for saving. */
    isUnscaled: boolean;
    plot: HTMLElement | undefined;
    children: Snippet<[width: number, height: number]>;
  }

  let { spare, isUnscaled, plot = $bindable(), children }: Props = $props();
  /** A presented picture is drawn this wide at most, and enlarged, so that its type grows with it. */
  const PRESENTED_WIDTH = 950;
  const MOST_ENLARGED = 1.3;
  /** Smaller type could not be read, so a picture that needs more scrolls. */
  const SMALLEST = 0.7;
  const SHORTEST = 280;

  let roomWidth = $state(0);
  let roomHeight = $state(0);
  let drawnHeight = $state(0);

  const enlarged = $derived(route.presenting ? Math.max(1, Math.min(MOST_ENLARGED, roomWidth / PRESENTED_WIDTH)) : 1);
  const width = $derived(Math.floor(roomWidth / enlarged));
  const tallest = $derived(Math.max(360, 0.7 * width));
  const height = $derived(
    Math.floor(Math.max(SHORTEST, Math.min(tallest, route.isBare ? roomHeight / enlarged : spare))),
  );
  const scale = $derived(
    isUnscaled || !route.isBare ? 1 : Math.max(SMALLEST, Math.min(enlarged, (roomHeight - 1) / (drawnHeight || 1))),
  );
  const scrolls = $derived(route.isBare && drawnHeight * scale > roomHeight);
  const corner = $derived(
    [roomWidth - width * scale, roomHeight - drawnHeight * scale].map((gap) => Math.max(0, gap / 2)),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach a picture in order to scroll it) -->
<div
  class={["room", { bare: route.isBare, scrolls }]}
  tabindex={scrolls ? 0 : undefined}
  bind:clientWidth={roomWidth}
  bind:clientHeight={roomHeight}
>
  <div
    class={["plot", { behind: liveTasks.areBehind }]}
    aria-busy={liveTasks.areAwaited}
    style:width={route.isBare ? `${width}px` : undefined}
    style:transform={route.isBare ? `translate(${corner[0]}px, ${corner[1]}px) scale(${scale})` : undefined}
    bind:this={plot}
    bind:clientHeight={drawnHeight}
  >
    {#if width > 0}{@render children(width, height)}{/if}
  </div>
</div>

<style>
  .room {
    margin: 0.6rem var(--inset) 0.3rem;
  }

  .plot {
    position: relative;
    display: flow-root;
    min-height: 8rem;
  }

  .bare {
    position: relative;
    flex: 1;
    min-height: 6rem;
    overflow: clip;
    overflow-clip-margin: 0.3rem;
  }

  .scrolls {
    overflow: hidden auto;
  }

  .bare .plot {
    position: absolute;
    transform-origin: 0 0;
  }

  /* A quick result should not make it flicker. */
  .behind {
    opacity: 0.45;
    transition: opacity 0.2s 0.3s;
  }
</style>
