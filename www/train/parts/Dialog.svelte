<!-- @component A question that waits for its answer, with a list of what would change. -->
<script lang="ts">
  import { count, shorten } from "../../frame/format";
  import type { Question } from "../state/question.svelte";
  import Scroller from "./Scroller.svelte";

  const { title, text, differences = [], answers, answer }: Question & { answer: (index?: number) => void } = $props();

  const SHOWN = 200;
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();
  $effect(() => dialog?.showModal());

  /** Closing it gives the focus back to where it was. */
  function close(index?: number) {
    dialog?.close();
    answer(index);
  }
</script>

<dialog bind:this={dialog} class="card" aria-labelledby={id} oncancel={() => close()}>
  <h2 {id}>{title}</h2>
  <p>{text}</p>
  {#if differences.length > 0}
    <Scroller label="What would change">
      <thead><tr><th>Text</th><th>Now</th><th>Becomes</th></tr></thead>
      <tbody>
        {#each differences.slice(0, SHOWN) as { text, before, after }, index (index)}
          <tr><td>{shorten(text, 120)}</td><td class="note">{before}</td><td>{after}</td></tr>
        {/each}
      </tbody>
    </Scroller>
    {#if differences.length > SHOWN}<p class="note">And {count(differences.length - SHOWN)} more.</p>{/if}
  {/if}
  <div class="row">
    <button onclick={() => close()}>Cancel</button>
    {#each answers as label, index (label)}
      <button class={{ primary: index === 0 }} onclick={() => close(index)}>{label}</button>
    {/each}
  </div>
</dialog>

<style>
  dialog {
    width: 42rem;
    padding: clamp(1rem, 3vw, 1.5rem);
    color: inherit;
    overflow-wrap: break-word;
  }

  dialog::backdrop {
    background: #11171e99;
  }

  h2 {
    margin-top: 0;
    font-size: 1.3rem;
  }

  .row {
    justify-content: end;
    margin-top: 1rem;
  }
</style>
