<script lang="ts">
  import { lessons, pages } from "../pages";
  import Icon from "../controls/Icon.svelte";
  import icon from "./icon.svg";
  import { href, route } from "./route.svelte";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  let menu = $state<HTMLElement>();
  const current = (path: string) => (path === route.path ? "page" : undefined);
</script>

<header class="page">
  <a class="brand" href="#/"><img src={icon} alt="" width="32" height="32" />Tagfall</a>
  <nav aria-label="Site">
    <button class="quiet" popovertarget="lesson-menu">Lessons <Icon name="down" /></button>
    <ol id="lesson-menu" class="card" popover bind:this={menu}>
      {#each lessons as { path, name, title }, index (path)}
        <li>
          <a href={href(path)} aria-current={current(path)} onclick={() => menu?.hidePopover()}>
            <span class="eyebrow">{index + 1} · {name}</span>
            {title}
          </a>
        </li>
      {/each}
    </ol>
    {#each pages.filter(({ kind }) => kind === "menu") as { path, name } (path)}
      <a class="button quiet" href={href(path)} aria-current={current(path)}>{name}</a>
    {/each}
    <ThemeSwitch />
  </nav>
</header>

<style>
  header,
  nav,
  .brand {
    display: flex;
    align-items: center;
  }

  header {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-block: 0.7rem;
  }

  .brand {
    gap: 0.3rem;
    color: var(--ink);
    font: 620 1.4rem var(--font-display);
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  nav > [aria-current] {
    color: var(--accent);
  }

  ol {
    inset: 3.5rem max(var(--gutter), (100vw - var(--page-width)) / 2 + var(--gutter)) auto auto;
    max-width: calc(100vw - 2 * var(--gutter));
    padding: 0.4rem;
    list-style: none;
  }

  li a {
    display: grid;
    padding: 0.55rem 0.8rem;
    border-radius: 0.55rem;
    color: var(--ink);
    text-decoration: none;
  }

  li a:hover,
  li a[aria-current] {
    background: var(--accent-soft);
  }

  @media (max-width: 30rem) {
    .brand {
      gap: 0.1rem;
      font-size: 1.15rem;
    }

    nav :global(.quiet) {
      gap: 0.1em;
      padding-inline: 0.3rem;
      font-size: 0.8125rem;
    }
  }
</style>
