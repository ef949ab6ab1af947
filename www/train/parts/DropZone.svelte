<!-- @component Takes files by dropping or choosing, and shows why they were refused. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../controls/Icon.svelte";
  import { messageOf } from "../../task/message";
  import { fromDrop, fromInput, type Picked } from "../state/files";

  interface Props {
    /** What the button says. */
    label: string;
    /** Takes several files, or a folder. */
    many?: boolean;
    large?: boolean;
    onpick: (picked: Picked) => Promise<void>;
    children?: Snippet;
  }

  const { label, many = false, large = false, onpick, children }: Props = $props();
  let isOver = $state(false);
  let problem = $state("");

  async function take(picking: Picked | Promise<Picked>) {
    problem = "";
    try {
      const picked = await picking;
      if (!many && (picked.folder || picked.files.length > 1)) throw new Error("Give one file here.");
      if (picked.files.length > 0) await onpick(picked);
    } catch (error) {
      problem = messageOf(error);
    }
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files) void take(fromInput(input.files));
    // Otherwise the same file could not be chosen again.
    input.value = "";
  }

  function hover(event: DragEvent) {
    event.preventDefault();
    isOver = event.type === "dragover";
  }

  function drop(event: DragEvent) {
    hover(event);
    if (event.dataTransfer) void take(fromDrop(event.dataTransfer));
  }
</script>

<div class={["zone", { large, over: isOver }]} role="group" ondragover={hover} ondragleave={hover} ondrop={drop}>
  {@render children?.()}
  <div class="row">
    <label class={["button", { primary: large }]}>
      <Icon name="open" />{label}
      <input class="visually-hidden" type="file" multiple={many} onchange={choose} />
    </label>
    {#if many}
      <label class="button">
        Choose a folder<input class="visually-hidden" type="file" webkitdirectory onchange={choose} />
      </label>
    {/if}
  </div>
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  .zone {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem 1rem;
    padding: 0.7rem 0.8rem;
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius);
  }

  .large {
    flex-direction: column;
    justify-content: center;
    padding-block: 2.25rem;
    text-align: center;
  }

  .large .row {
    justify-content: center;
  }

  .over {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
