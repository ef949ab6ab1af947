<!-- @component Shows one of its Chapters at a time; embedded or presented, that chapter's figure alone. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import Icon from "../controls/Icon.svelte";
  import { lessons } from "../pages";
  import { href, route } from "../shell/route.svelte";
  import type { LiveTask } from "../task/live.svelte";
  import TaskStatus from "../task/TaskStatus.svelte";
  import ChapterList from "./ChapterList.svelte";
  import { type Chapter, setEnlist } from "./chapters";
  import { Lectern, setLectern } from "./lectern.svelte";
  import LecternKeys from "./LecternKeys.svelte";
  import PresenterBar from "./PresenterBar.svelte";
  import Screen from "./Screen.svelte";
  import { key, urlSettings } from "./settings.svelte";
  import Turns from "./Turns.svelte";

  interface Props {
    children: Snippet;
    /** What applies to every chapter, such as a DataSetPicker. */
    toolbar?: Snippet;
    /** The results without which no chapter can be shown, each under what to say while it is awaited. */
    needs?: Record<string, LiveTask<unknown>>;
    /** Is told the ids when the reader turns from one chapter to another. */
    onturn?: (from: string, to: string) => void;
  }

  const { children, toolbar, needs = {}, onturn }: Props = $props();

  const number = lessons.findIndex(({ path }) => path === route.path) + 1;
  const [lesson, nextLesson] = lessons.slice(number - 1);
  const settings = urlSettings({ chapter: key() });
  const lectern = setLectern(new Lectern());
  if (route.handed.opening) lectern.opening = "first";
  const awaited = $derived(Object.entries(needs).find(([, { result }]) => result === undefined));

  const enlisted = new SvelteSet<Chapter>();
  setEnlist((chapter) => {
    untrack(() => enlisted.add(chapter));
    return () => enlisted.delete(chapter);
  });

  const chapters = $derived([...enlisted]);
  const chapter = $derived(chapters.find(({ id }) => id === settings.chapter) ?? chapters[0]);
  const index = $derived(chapter ? chapters.indexOf(chapter) : 0);
  let heading = $state<HTMLElement>();

  function turnTo({ id }: Chapter) {
    if (chapter) onturn?.(chapter.id, id);
    settings.chapter = id;
    lectern.opening = undefined;
    scrollTo(0, 0);
    heading?.focus({ preventScroll: true });
  }

  /** A presenter goes on into the next lesson. */
  function turnBy(by: 1 | -1) {
    const target = chapters[index + by];
    if (target) turnTo(target);
    else if (chapter && by > 0 && nextLesson) route.open(href(nextLesson.path, { present: "1" }), { opening: "first" });
    return Boolean(target);
  }

  function clickThrough(by: 1 | -1) {
    if (turnBy(by)) lectern.opening = by > 0 ? "first" : "last";
  }

  function present() {
    route.set("present", "1");
    // An iPhone has no full screen, and a page around this one may forbid it. The window will do.
    if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
  }
</script>

<LecternKeys onturn={clickThrough} />

<Screen>
  {#if route.presenting}
    {const place = $derived(chapter ? `${index + 1}/${chapters.length}` : "")}
    <PresenterBar question={chapter?.question ?? lesson?.title ?? ""} {place} {toolbar} onturn={turnBy} />
  {:else if route.embedded}
    <h1 class="visually-hidden">{chapter?.question ?? lesson?.title}</h1>
  {/if}

  <article class={route.isBare ? "bare" : "page"}>
    {#if !route.isBare}
      <header>
        <div>
          <p class="eyebrow">Lesson {number} of {lessons.length}</p>
          <h1>{lesson?.title}</h1>
        </div>
        {@render toolbar?.()}
      </header>
    {/if}

    {#if awaited}
      <div class="figure waiting" aria-busy="true"><TaskStatus task={awaited[1]} label={awaited[0]} /></div>
    {:else}
      {@render children()}
      {#if chapter}
        {#if !route.isBare}
          <div class="chapters">
            <ChapterList {chapters} current={chapter} onchoose={turnTo} />
            <button class="quiet" onclick={present}><Icon name="present" /> <span>Present</span></button>
          </div>
          <h2 bind:this={heading} tabindex="-1">{chapter.question}</h2>
        {/if}
        {#key chapter}<div class="figure">{@render chapter.figure()}</div>{/key}
        {#if !route.isBare}
          <div class="prose">
            {#key chapter}{@render chapter.children()}{/key}
            <Turns previous={chapters[index - 1]} next={chapters[index + 1]} {nextLesson} onturn={turnTo} />
          </div>
        {/if}
      {/if}
    {/if}
  </article>
</Screen>

<style>
  .bare {
    flex: 1;
    min-height: 0;
  }

  .bare .figure {
    height: 100%;
    overflow-y: auto;
  }

  .bare .waiting {
    padding: 1rem;
  }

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
    font-size: clamp(1.3rem, 2vw, 1.5rem);
  }

  .chapters {
    display: flex;
    align-items: center;
    align-self: start;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
    container-type: inline-size;
  }

  h2 {
    margin-top: 0.9rem;
    color: var(--accent);
    font-size: clamp(1.3rem, 2.2vw, 1.625rem);
  }

  .page .figure {
    margin-bottom: 1.5rem;
  }

  .prose {
    max-width: 40rem;
  }

  @container (max-width: 30rem) {
    .chapters span {
      font-size: 0;
    }
  }

  /* The figure starts as high as it can, so that a laptop shows it whole. */
  @media (min-width: 62rem) {
    .page {
      --figure-height: calc(100svh - 7rem);
      display: grid;
      grid-template:
        "title chapters" 3.2rem "title figure" auto "question figure" auto "prose figure" 1fr /
        minmax(19rem, 3fr) minmax(0, 7.5fr);
      column-gap: 2.5rem;
    }

    header {
      grid-area: title;
    }

    .chapters {
      grid-area: chapters;
    }

    h2 {
      grid-area: question;
    }

    .prose {
      grid-area: prose;
    }

    .page .figure {
      position: sticky;
      top: 0.75rem;
      grid-area: figure;
      align-self: start;
      margin: 0;
    }
  }
</style>
