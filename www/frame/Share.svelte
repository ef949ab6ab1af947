<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { route } from "../shell/route.svelte";
  import IncludePrivate from "./IncludePrivate.svelte";

  const { title }: { title: string } = $props();
  const id = $props.id();

  let dialog = $state<HTMLDialogElement>();
  let withPrivate = $state(false);
  let status = $state("");

  function embedCode() {
    const frame = document.createElement("iframe");
    Object.assign(frame, { src: route.link({ embed: true, withPrivate }), title, width: "100%", height: "760" });
    return frame.outerHTML;
  }

  const offers = $derived([
    { name: "Link", text: route.link({ withPrivate }) },
    { name: "Embed code", text: embedCode() },
  ]);

  function open() {
    withPrivate = false;
    status = "";
    dialog?.showModal();
  }

  async function copy(name: string, text: string) {
    try {
      await navigator.clipboard.writeText(text);
      status = `${name} copied.`;
    } catch {
      status = "The browser did not allow copying. Select the text and copy it yourself.";
    }
  }
</script>

<button class="quiet" onclick={open}><Icon name="link" /> Share</button>

<dialog bind:this={dialog} class="card" aria-labelledby={id}>
  <h2 {id}>Share this very picture</h2>
  <p class="note">A link holds every setting and the step. Embedded in a slide or a page, it shows the figure alone.</p>
  {#each offers as { name, text } (name)}
    <div class="offer">
      <label class="field"><span class="field-name">{name}</span><input type="text" readonly value={text} /></label>
      <button aria-label="Copy the {name.toLowerCase()}" onclick={() => copy(name, text)}>Copy</button>
    </div>
  {/each}
  <IncludePrivate bind:checked={withPrivate} />
  <form method="dialog">
    <span class="note" role="status">{status}</span>
    <button class="primary">Done</button>
  </form>
</dialog>

<style>
  dialog {
    width: 34rem;
    padding: 1.5rem;
    color: inherit;
  }

  .offer,
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 0.5rem;
    margin-top: 0.75rem;
  }

  input {
    width: 100%;
  }
</style>
