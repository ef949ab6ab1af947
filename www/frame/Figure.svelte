<!-- @component A live picture with its controls, its text alternative, and ways to save and share it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { route } from "../shell/route.svelte";
  import DataTable from "./DataTable.svelte";
  import { download, type Row, toCsv } from "./download";
  import Share from "./Share.svelte";
  import { toPng, toSvg } from "./snapshot";

  interface Props {
    title: string;
    /** What the picture shows at this moment, in a sentence or two, for a reader who cannot see it. */
    description: string;
    /** The data behind the picture, for the table and the CSV file. */
    rows: () => Row[];
    /** The picture, given its width in pixels. SVG, canvas and plain HTML can all be saved. */
    children: Snippet<[number]>;
    /** Above the picture, and left out of a saved one. */
    controls?: Snippet;
    /** Below the picture, and left out of a saved one: the Player's place. */
    footer?: Snippet;
  }

  const { title, description, rows, children, controls, footer }: Props = $props();
  const id = $props.id();

  let plot = $state<HTMLElement>();
  let width = $state(0);
  let showsData = $state(false);
  let problem = $state("");

  async function save(format: "svg" | "png" | "csv") {
    if (!plot) return;
    problem = "";
    try {
      const paint = format === "svg" ? toSvg : toPng;
      download(title, format, format === "csv" ? toCsv(rows()) : await paint(plot, title, description));
    } catch (error) {
      problem = `The figure could not be saved: ${String(error)}`;
    }
  }
</script>

<figure class={["card", { embedded: route.embedded }]} aria-labelledby="{id}-title" aria-describedby="{id}-description">
  {#if controls}<div class="controls">{@render controls()}</div>{/if}
  <div class="plot" bind:this={plot} bind:clientWidth={width}>
    {#if width > 0}{@render children(width)}{/if}
  </div>
  {#if footer}<div class="footer">{@render footer()}</div>{/if}

  <figcaption>
    <span id="{id}-title" class="note">{title}</span>
    <span class="tools">
      <button class="quiet" aria-expanded={showsData} onclick={() => (showsData = !showsData)}>
        <Icon name="table" /> As text
      </button>
      {#each ["svg", "png", "csv"] as const as format (format)}
        <button class="quiet" aria-label="Save as {format.toUpperCase()}" onclick={() => save(format)}>
          {#if format === "svg"}<Icon name="save" />{/if}
          {format.toUpperCase()}
        </button>
      {/each}
      {#if route.embedded}
        <a class="button quiet" href={route.link()} target="_blank" rel="noreferrer">Open the lesson</a>
      {:else}
        <Share {title} />
      {/if}
    </span>
    <div class="alternative" hidden={!showsData}>
      <p id="{id}-description">{description}</p>
      {#if showsData}<DataTable {title} rows={rows()} />{/if}
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </figcaption>
</figure>

<style>
  figure {
    --inset: clamp(0.7rem, 1.6vw, 1.25rem);
    margin: 0;
  }

  .embedded {
    min-height: 100dvh;
    border: 0;
    border-radius: 0;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem 1.25rem;
    padding: 0.75rem var(--inset);
    border-bottom: 1px solid var(--line);
  }

  .plot {
    position: relative;
    min-height: 8rem;
    margin: 0.75rem var(--inset);
  }

  /* Above whatever of a panned picture reaches past its frame, for tools that judge overlap by boxes alone. */
  .controls,
  figcaption {
    position: relative;
    z-index: 1;
  }

  .controls {
    z-index: 2;
  }

  /* It has no box, so that a Player can stay in view over the whole figure. */
  .footer {
    display: contents;
  }

  figure .footer > :global(*) {
    z-index: 1;
    width: auto;
    margin: 0 var(--inset) 0.6rem;
  }

  .footer > :global(:not(.player)) {
    position: relative;
  }

  figcaption,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  figcaption {
    padding: 0.25rem var(--inset);
    border-top: 1px solid var(--line);
  }

  .tools :global(.quiet) {
    padding-inline: 0.4rem;
    font-size: 0.8125rem;
  }

  .alternative {
    width: 100%;
    padding-block: 0.5rem;
    font-size: 0.875rem;
  }
</style>
