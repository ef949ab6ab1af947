<!-- @component A button that shows the page's link as a QR code, large enough to scan from across a room. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { OWN } from "../shell/own";
  import { route } from "../shell/route.svelte";
  import IncludePrivate from "./IncludePrivate.svelte";

  /** What the largest code holds. A link is ASCII, so these are bytes too. */
  const LONGEST_LINK = 2953;
  const id = $props.id();

  let dialog = $state<HTMLDialogElement>();
  let isOpen = $state(false);
  let withPrivate = $state(false);
  const link = $derived(route.link({ withPrivate }));

  async function draw(text: string) {
    const { encode } = await import("uqr");
    const { data, size } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }

  function open() {
    withPrivate = false;
    isOpen = true;
    dialog?.showModal();
  }
</script>

<button type="button" onclick={open}><Icon name="code" /> QR code</button>

<dialog bind:this={dialog} class="card" aria-labelledby={id} onclose={() => (isOpen = false)}>
  <h2 {id}>Scan to open this very step</h2>
  {#if isOpen && link.length > LONGEST_LINK}
    <p class="problem" role="alert">This link is too long for a QR code. Copy it under Share instead.</p>
  {:else if isOpen}
    {#await draw(link) then { size, path }}
      <!-- Dark on light in either theme, as scanners expect. -->
      <svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code of the link" shape-rendering="crispEdges">
        <rect width={size} height={size} fill="white" />
        <path d={path} fill="black" />
      </svg>
    {:catch}
      <p class="problem" role="alert">The code could not be drawn. Check your connection, then reload.</p>
    {/await}
    <p class="link">{link}</p>
  {/if}
  {#if route.get("data") === OWN}<p class="note">Your own data stays here: the class will see a sample.</p>{/if}
  <IncludePrivate bind:checked={withPrivate} />
  <form method="dialog"><button class="primary">Done</button></form>
</dialog>

<style>
  dialog {
    padding: 0.9rem 1.5rem;
    color: inherit;
    text-align: center;
  }

  h2 {
    font-size: 1.5rem;
  }

  svg {
    display: block;
    width: min(100dvh - 15rem, 75vw);
    margin: auto;
  }

  .link {
    max-width: min(40rem, 75vw);
    margin: 0.4rem auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
