<!-- @component Typesets TeX. `\live{0.42}` marks a number that follows the figure. Never put a user's text in it. -->
<script lang="ts">
  import katex from "katex";
  import "katex/dist/katex.min.css";

  const { tex, block = false }: { tex: string; block?: boolean } = $props();

  function typeset(element: HTMLElement) {
    katex.render(tex, element, {
      displayMode: block,
      throwOnError: false,
      macros: { "\\live": "\\htmlClass{live}{#1}" },
      trust: ({ command }) => command === "\\htmlClass",
      strict: false,
    });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to reach a wide formula in order to scroll it) -->
<span class={{ block }} tabindex={block ? 0 : undefined} {@attach typeset}></span>

<style>
  .block {
    position: relative;
    display: block;
    margin-bottom: 1em;
    overflow: auto hidden;
  }

  span :global(.katex) {
    font-size: 1.08em;
  }

  span :global(.katex-display) {
    margin: 0.3em 0;
  }

  span :global(.live) {
    color: var(--accent);
  }
</style>
