<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { innerWidth } from "svelte/reactivity/window";
  import Bar from "../../chart/Bar.svelte";
  import Figure from "../../frame/Figure.svelte";
  import { count } from "../../frame/format";
  import ReadAs from "../../frame/ReadAs.svelte";
  import Player from "../../frame/Player.svelte";
  import { route } from "../../shell/route.svelte";
  import Controls from "./Controls.svelte";
  import Inspector from "./Inspector.svelte";
  import type { Scene } from "./picture";
  import Preparing from "./Preparing.svelte";
  import { rowsOf } from "./rows";
  import type { Descent } from "./state.svelte";
  import Tree from "./Tree.svelte";
  import { tellFate, tellStep } from "./wording";
  import Words from "./Words.svelte";

  const { descent, scene }: { descent: Descent; scene: Scene | undefined } = $props();
  const { settings } = $derived(descent);
  const INSPECTOR_SHARE = 0.29;

  let playing = $state(false);
  const branches = $derived([...(scene?.scored.values() ?? [])].filter(({ level }) => level <= descent.step));
  /** The root's font grows on a large screen, and the tree grows with it. A presented figure is enlarged as a whole. */
  const rem = $derived(
    innerWidth.current && !route.presenting ? parseFloat(getComputedStyle(document.documentElement).fontSize) : 16,
  );
  let headingHeight = $state(0);

  const caption = $derived.by(() => {
    if (!scene) return "";
    if (scene.fate && descent.step === descent.last)
      return `“${scene.fate.name}”. ${tellFate(scene.fate)}${scene.fate.ending === "outranked" ? " That is no fault of the beam." : ""}`;
    const { bestUnstruck, tags } = scene.trace;
    const hasChanged = descent.step === descent.last && bestUnstruck && bestUnstruck.id !== tags[0]?.id;
    return tellStep(scene) + (hasChanged ? ` With every word, it was “${bestUnstruck.name}”.` : "");
  });

  const rows = () => (scene ? rowsOf(scene) : []);

  function letFall() {
    if (settings.chapter !== "fall" || prefersReducedMotion.current) return;
    descent.step = 0;
    playing = true;
  }
</script>

<Figure title="A text falls through the taxonomy" {caption} {rows}>
  {#snippet controls()}<Controls {descent} onready={letFall} />{/snippet}

  {#snippet children(width, room)}
    {const side = $derived(width > 660 ? Math.round(width * INSPECTOR_SHARE) : 0)}
    {const height = $derived(Math.max(220, room - headingHeight))}
    <div style:min-height="{room}px">
      <Preparing {descent} />
      {#if scene}
        <div class="top" bind:offsetHeight={headingHeight}>
          <div class="row heading">
            <Words trace={scene.trace} bind:struck={settings.struck} />
            <div class="counter" style:width={side ? `${side - 12}px` : "100%"}>
              <b data-classifiers>{count(branches.length)}</b>
              {branches.length === 1 ? "classifier" : "classifiers"} run; flat runs {count(scene.trace.flatClassifiers)}
              <Bar value={branches.length} max={scene.trace.flatClassifiers} />
            </div>
          </div>
          <ReadAs words={scene.trace.words} />
        </div>
        <div class={{ beside: side > 0 }}>
          <Tree
            scale={rem / 16}
            {scene}
            {settings}
            width={side ? width - side - 8 : width}
            height={side ? height : 300}
            onselect={(node) => (settings.node = node)}
          />
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach a region in order to scroll it) -->
          <div
            class="side"
            role="group"
            aria-label="Details"
            tabindex="0"
            style:height={side ? `${height}px` : scene.trace.arithmetic ? "auto" : "11rem"}
          >
            <Inspector {scene} {settings} />
          </div>
        </div>
      {/if}
    </div>
  {/snippet}

  {#snippet footer()}<Player bind:step={descent.step} bind:playing last={descent.last} />{/snippet}
</Figure>

<style>
  .heading {
    align-items: start;
  }

  .top {
    padding-bottom: 0.4rem;
  }

  .counter {
    --bar-height: 0.3rem;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .counter b {
    color: var(--accent);
    font-size: 1.0625rem;
  }

  .side {
    padding-top: 0.5rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }

  /* A saved picture cannot scroll. */
  :global(.saving) .side {
    height: auto !important;
  }

  .beside {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }

  .beside .side {
    padding: 0 0 0 11px;
    border-top: 0;
    border-left: 1px solid var(--line);
  }
</style>
