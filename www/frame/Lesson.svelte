<!-- @component Shows one of its Chapters at a time; in embed mode, that chapter's figure alone. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { lessons } from "../pages";
  import { href, route } from "../shell/route.svelte";
  import ChapterList from "./ChapterList.svelte";
  import { type Chapter, setEnlist } from "./chapters";
  import { key, urlSettings } from "./settings.svelte";

  interface Props {
    children: Snippet;
    /** What applies to every chapter, such as a DataSetPicker. */
    toolbar?: Snippet;
    /** Is told the ids when the reader turns from one chapter to another. */
    onturn?: (from: string, to: string) => void;
  }

  const { children, toolbar, onturn }: Props = $props();

  const number = lessons.findIndex(({ path }) => path === route.path) + 1;
  const [lesson, nextLesson] = lessons.slice(number - 1);
  const settings = urlSettings({ chapter: key() });

  let chapters = $state.raw<Chapter[]>([]);
  setEnlist((chapter) => (chapters = [...untrack(() => chapters), chapter]));

  const chapter = $derived(chapters.find(({ id }) => id === settings.chapter) ?? chapters[0]);
  const index = $derived(chapter ? chapters.indexOf(chapter) : 0);
  const previous = $derived(chapters[index - 1]);
  const next = $derived(chapters[index + 1]);
  let heading = $state<HTMLElement>();

  function turnTo({ id }: Chapter) {
    if (chapter) onturn?.(chapter.id, id);
    settings.chapter = id;
    scrollTo(0, 0);
    heading?.focus({ preventScroll: true });
  }
</script>

{@render children()}

{#if chapter && route.embedded}
  <h1 class="visually-hidden">{chapter.question}</h1>
  {#key chapter}{@render chapter.figure()}{/key}
{:else if chapter}
  <article class="page">
    <header>
      <div>
        <p class="eyebrow">Lesson {number} of {lessons.length}</p>
        <h1>{lesson?.title}</h1>
      </div>
      {@render toolbar?.()}
    </header>
    <ChapterList {chapters} current={chapter} onchoose={turnTo} />

    <div class="chapter">
      <h2 bind:this={heading} tabindex="-1">{chapter.question}</h2>
      {#key chapter}
        <div class="figure">{@render chapter.figure()}</div>
        <div class="prose">{@render chapter.children()}</div>
      {/key}
      <nav class="row" aria-label="Previous and next">
        {#if previous}
          <button onclick={turnTo.bind(null, previous)}><Icon name="left" /> Back</button>
        {/if}
        {#if next}
          <button class="primary" onclick={turnTo.bind(null, next)}>Next: {next.name} <Icon name="right" /></button>
        {:else if nextLesson}
          <a class="button primary" href={href(nextLesson.path)}>
            Next lesson: {nextLesson.name}
            <Icon name="right" />
          </a>
        {:else}
          <a class="button primary" href={href("train")}>Next: your own data <Icon name="right" /></a>
        {/if}
      </nav>
    </div>
  </article>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 0.6rem 2rem;
    margin-block: 0.25rem 0.6rem;
  }

  h1 {
    margin: 0;
    font-size: clamp(1.3rem, 2.4vw, 1.75rem);
  }

  .chapter {
    display: grid;
    grid-template: "question" "figure" "prose" "turn" / minmax(0, 1fr);
    margin-top: 1.25rem;
  }

  h2 {
    grid-area: question;
    color: var(--accent);
    font-size: clamp(1.3rem, 2.2vw, 1.625rem);
  }

  .figure {
    grid-area: figure;
    margin-bottom: 1.5rem;
  }

  .prose {
    grid-area: prose;
    max-width: 40rem;
  }

  nav {
    grid-area: turn;
    align-self: start;
    margin-top: 0.5rem;
  }

  @media (min-width: 62rem) {
    .chapter {
      grid-template: "question figure" auto "prose figure" auto "turn figure" 1fr / minmax(19rem, 3fr) minmax(0, 7.5fr);
      column-gap: 2.5rem;
    }

    .figure {
      position: sticky;
      top: 0.75rem;
      align-self: start;
      margin: 0;
    }
  }
</style>
