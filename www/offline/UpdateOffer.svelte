<script lang="ts">
  import { update } from "./update.svelte";
</script>

<!-- A live region is heard only if it was there before its words. -->
<div aria-live="polite">
  {#if update.isReady}
    <aside class="card row" aria-label="Update">
      <span>A new version is ready.</span>
      <button class="primary" onclick={() => location.reload()}>Reload</button>
      <button class="quiet" onclick={() => (update.isReady = false)}>Later</button>
    </aside>
  {/if}
</div>

<style>
  /* It floats, so that nothing moves under the reader's hand. The foot of the window belongs to a lesson's player. */
  aside {
    position: fixed;
    z-index: 10;
    inset: 0.5rem 0.5rem auto;
    justify-content: center;
    width: fit-content;
    margin-inline: auto;
    padding: 0.4rem 0.5rem 0.4rem 1rem;
    font-size: 0.875rem;
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
