<script lang="ts">
  import UpdateOffer from "../offline/UpdateOffer.svelte";
  import { pages } from "../pages";
  import Footer from "./Footer.svelte";
  import Header from "./Header.svelte";
  import { route } from "./route.svelte";

  const page = $derived(pages.find(({ path }) => path === route.path));
  let main = $state<HTMLElement>();
  let isFirstPage = true;

  $effect(() => {
    document.title = `${page?.title ?? "No such page"} · Tagfall`;
    if (!isFirstPage) {
      scrollTo(0, 0);
      main?.focus({ preventScroll: true });
    }
    isFirstPage = false;
  });
</script>

{#if !route.isBare}<UpdateOffer /><Header />{/if}

<main bind:this={main} tabindex="-1" class={{ bare: route.isBare }}>
  {#if page}
    {#key page}
      {#await page.load() then { default: Content }}
        <Content />
      {:catch}
        <div class="page message">
          <h1>This page did not load</h1>
          <p>The connection may be down, or the site may have been updated since you opened it.</p>
          <button
            class="primary"
            onclick={() => {
              location.reload();
            }}
          >
            Reload
          </button>
        </div>
      {/await}
    {/key}
  {:else}
    <div class="page message">
      <h1>No such page</h1>
      <p>The link may be incomplete. <a href="#/">The front page</a> lists every lesson.</p>
    </div>
  {/if}
</main>

{#if !route.isBare}<Footer />{/if}

<style>
  main:not(.bare) {
    min-height: 100dvh;
  }

  .message {
    padding-block: 4rem;
  }
</style>
