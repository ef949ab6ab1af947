<!-- @component One text to decide on, with keys that work while the focus is inside. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Input } from "tagfall";
  import { columnsOf, keyOfText } from "../state/text";

  interface Props {
    label: string;
    text: Input;
    /** What each key does, by its name in lower case. */
    keys: Record<string, (() => void) | undefined>;
    /** Hears of a letter that is none of the keys, in time to move the focus to where it should be typed. */
    ontype?: () => void;
    children: Snippet;
  }

  const { label, text, keys, ontype, children }: Props = $props();
  let desk = $state<HTMLElement>();

  /** The button that was pressed may go with its text, and the keys should go on working. */
  export function focus() {
    desk?.focus({ preventScroll: true });
  }

  const key = $derived(keyOfText(text));

  /** A text that has to be scrolled can be reached by keyboard, and starts at its top. */
  function showStart(quote: HTMLElement, shown: string) {
    void shown;
    quote.scrollTop = 0;
    quote.tabIndex = quote.scrollHeight > quote.clientHeight ? 0 : -1;
  }

  /** The second click of a double click would decide the next text unseen. */
  function ignoreRepeat(event: MouseEvent) {
    if (event.detail > 1) event.stopPropagation();
  }

  function press(event: KeyboardEvent) {
    const isForTarget = event.target instanceof HTMLInputElement || (event.key === "Enter" && event.target !== desk);
    if (isForTarget || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = keys[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    } else if (/^\p{L}$/u.test(event.key)) ontype?.();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (each key also has a button) -->
<div
  class="desk"
  role="group"
  aria-label={label}
  tabindex="0"
  bind:this={desk}
  onkeydown={press}
  onclickcapture={ignoreRepeat}
>
  <blockquote aria-live="polite" {@attach (quote) => showStart(quote, key)}>
    {#each columnsOf(text) as column, index (index)}<p>{column}</p>{/each}
  </blockquote>
  {@render children()}
  <p class="note hint">Click here, or tab here, to use the keys.</p>
</div>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: clamp(0.6rem, 2vw, 1rem);
    border-radius: var(--radius);
    background: var(--well);
  }

  .desk:focus-within .hint {
    visibility: hidden;
  }

  blockquote {
    max-height: 45vh;
    margin: 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
    font: 500 1.25rem/1.35 var(--font-display);
  }

  blockquote p + p {
    font: 0.9375rem/1.5 var(--font-text);
  }

  .desk :global(kbd) {
    color: var(--ink);
  }

  @media (hover: none) {
    .hint,
    .desk :global(kbd) {
      display: none;
    }
  }
</style>
