<script lang="ts">
  import { pages } from "../pages";
  import { href } from "./route.svelte";
</script>

<footer class="page note">
  <p>Tagfall runs in this tab. What you type and the files that you open are never sent anywhere.</p>
  {#each pages.filter(({ kind }) => kind === "footer") as { path, name } (path)}
    <p><a href={href(path)}>{name}</a></p>
  {/each}
  <p>
    Job titles: Office for National Statistics, SOC 2010 coding index. MEDLINE titles of 1977–79 and MeSH: courtesy of
    the US National Library of Medicine, which does not endorse Tagfall; the data is not current.
  </p>
</footer>

<style>
  footer {
    margin-top: 3rem;
    padding-bottom: 1.5rem;
    font-size: 0.8125rem;
  }

  p {
    margin: 0 0 0.3rem;
  }

  p:first-child {
    padding-top: 1.25rem;
    border-top: 1px solid var(--line);
  }
</style>
