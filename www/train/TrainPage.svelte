<script lang="ts">
  import SavedWork from "./data/SavedWork.svelte";
  import Dialog from "./parts/Dialog.svelte";
  import { keepFocus } from "./parts/keepFocus";
  import { hasData } from "./state/project";
  import { asking } from "./state/question.svelte";
  import { workspace } from "./state/workspace.svelte";
  import Steps from "./Steps.svelte";
  import WorkBar from "./WorkBar.svelte";

  // A question is about the work that was open when it was asked.
  $effect(() => {
    void workspace.session;
    return () => asking.now?.answer();
  });

  /** The browser would leave the page to show a file that misses its drop zone. */
  function keepPage(event: DragEvent) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }
</script>

<svelte:window ondragover={keepPage} ondrop={keepPage} />

<article class="page" {@attach keepFocus}>
  <header>
    <div>
      <h1>Train on your own data</h1>
      <p class="note">Everything happens in this tab. Your files are never uploaded.</p>
    </div>
    {#if workspace.status !== "empty"}<WorkBar />{/if}
  </header>
  {#if workspace.problem}<p class="problem" role="alert">{workspace.problem}</p>{/if}
  {#if workspace.problem && workspace.saved.length > 0 && hasData(workspace.project.data)}
    <div class="room"><SavedWork /></div>
  {/if}
  {#if workspace.notice}<p class="problem" role="alert">{workspace.notice}</p>{/if}
  {#await workspace.ready then}
    {#key workspace.session}<Steps />{/key}
  {/await}
  {#if asking.now}{#key asking.now}<Dialog {...asking.now} />{/key}{/if}
</article>

<style>
  article {
    max-width: 76rem;
  }

  /* Something that the user should know, often with a button that acts on it. */
  article :global(.advice) {
    justify-content: space-between;
    padding: 0.5rem 0.5rem 0.5rem 0.8rem;
    border-radius: 0.7rem;
    background: var(--manila);
    font-size: 0.875rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 2rem;
    margin-block: 0.5rem 1rem;
  }

  h1 {
    margin: 0;
    font-size: clamp(1.5rem, 2.8vw, 2.1rem);
  }

  header p {
    margin: 0.2rem 0 0;
  }

  /* It only holds the place of a control that has gone. */
  article :global([tabindex="-1"]:focus) {
    outline: none;
  }

  .room {
    margin-bottom: 1rem;
  }
</style>
