<!-- @component The end of a chapter: the ways back and on, and a way to be rid of what one typed or drew. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import type { Page } from "../pages";
  import { href, route } from "../shell/route.svelte";
  import type { Chapter } from "./chapters";

  interface Props {
    previous: Chapter | undefined;
    next: Chapter | undefined;
    nextLesson: Page | undefined;
    onturn: (chapter: Chapter) => void;
  }

  const { previous, next, nextLesson, onturn }: Props = $props();

  function discard() {
    // Last first, since a later setting may be about an earlier one, as strike-outs are about a text.
    for (const setting of [...route.privateSettings].reverse()) setting.forget();
  }
</script>

{#if route.hasPrivateValues}
  <p class="note">
    This lesson is using what you typed or drew, and keeps it until the tab closes.
    <button class="chip" onclick={discard}>Discard it</button>
  </p>
{/if}
<nav class="row" aria-label="Previous and next">
  {#if previous}
    <button onclick={() => onturn(previous)}><Icon name="left" /> Back</button>
  {/if}
  {#if next}
    <button class="primary" onclick={() => onturn(next)}>Next: {next.name} <Icon name="right" /></button>
  {:else if nextLesson}
    <a class="button primary" href={href(nextLesson.path)}>Next lesson: {nextLesson.name} <Icon name="right" /></a>
  {:else}
    <a class="button primary" href={href("train")}>Next: your own data <Icon name="right" /></a>
  {/if}
</nav>

<style>
  nav {
    margin-top: 1.5rem;
  }
</style>
