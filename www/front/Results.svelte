<!-- @component A text's tags, worked out again at each keystroke. -->
<script lang="ts">
  import type { Tag } from "tagfall";
  import Icon from "../controls/Icon.svelte";
  import ReadAs from "../frame/ReadAs.svelte";
  import Uncalibrated from "../frame/Uncalibrated.svelte";
  import type { Sample } from "../data/dataSet";
  import { count, fileSize, percent, plural } from "../frame/format";
  import { href, route } from "../shell/route.svelte";
  import { messageOf } from "../task/message";
  import Cascade from "./Cascade.svelte";
  import type { Model } from "./model.svelte";
  import Teach from "./Teach.svelte";
  import { Teacher } from "./teacher.svelte";

  interface Props {
    model: Model;
    text: string;
    typing: boolean;
    sample: Sample | undefined;
  }

  const { model, text, typing, sample }: Props = $props();
  const LEAST_SHOWN = 4;

  // svelte-ignore state_referenced_locally (each model has results of its own)
  const teacher = new Teacher(model);
  const learner = $derived(teacher.taught ?? model);
  const onanswer = ({ id, name }: Tag, isRight: boolean) => teacher.answer({ text, id, name, isRight });

  const outcome = $derived.by(() => {
    const { tagger } = learner;
    try {
      const start = performance.now();
      const given = tagger.tag(text, { typing }).length;
      const milliseconds = performance.now() - start;
      const top = Math.max(1, Math.ceil(given / LEAST_SHOWN)) * LEAST_SHOWN;
      return { given, milliseconds, ...tagger.explain(text, { top, typing }) };
    } catch (error) {
      return messageOf(error);
    }
  });

  const lesson = $derived(sample && href("descent", { data: sample.id }));

  /** Taking the focus from the text box would tag again, and move the link before the click is over. */
  const onmousedown = (event: MouseEvent) => event.preventDefault();

  function openLesson(event: MouseEvent) {
    if (!lesson || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    route.open(lesson, text ? { text } : {});
  }
</script>

{#if typeof outcome === "string"}
  <p class="problem" role="alert">{outcome}</p>
{:else}
  {const { words, tags, given, milliseconds, classifiersRun } = $derived(outcome)}
  {const names = $derived(tags.slice(0, given).map(({ name, score }) => `${name}, ${percent(score)}`))}
  <div class="outcome">
    {#if tags.length > 0}
      <div>
        <div class="guesses">
          <ReadAs {words} />
          {#if given === 0}<p class="note">No label is likely enough to be a tag.</p>{/if}
          {#if !model.summary.calibrated}<Uncalibrated />{/if}
        </div>
        <Cascade {words} {tags} {given} {onanswer} />
      </div>
    {:else}
      <p class="note empty">
        {text.trim() ? "No tags: the model knows nothing in this text." : "Tags appear as you type."}
      </p>
    {/if}
    <p class="visually-hidden" role="status">{names.join("; ") || "No tags"}</p>
    <Teach {teacher} {learner} {text} />

    <div class="row facts note">
      <span>
        {sample ? `${sample.taxonomyName}: ` : ""}<b>{plural(model.summary.labels, "label")}</b> in a model of
        <b>{fileSize(model.file.byteLength)}</b>.
        {#if classifiersRun > 0}
          This text took {count(classifiersRun)} classifiers and
          <b>{milliseconds < 1 ? "under 1" : count(milliseconds)} ms</b>.
        {/if}
      </span>
      {#if lesson}<a href={lesson} {onmousedown} onclick={openLesson}>
          Watch it fall, a level at a time <Icon name="right" />
        </a>{/if}
    </div>
  </div>
{/if}

<style>
  .outcome {
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: 1rem;
  }

  /* Its line is kept free, so that the tags hold still as guesses come and go. */
  .guesses {
    min-height: 1.6rem;
    text-align: center;
  }

  .guesses :global(p) {
    margin: 0;
  }

  .empty {
    place-self: center;
  }

  .facts {
    justify-content: space-between;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  a {
    font-weight: 600;
    text-decoration: none;
  }
</style>
