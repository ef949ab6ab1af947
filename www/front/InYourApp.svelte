<script lang="ts">
  import { pages } from "../pages";
  import { href } from "../shell/route.svelte";

  const CODE = `import { loadTagger } from "tagfall";

const tagger = await loadTagger("jobs.tagfall");
tagger.tag("gas boiler fitter", { top: 3 });`;
  const training = pages.find(({ path }) => path === "train");
</script>

<section aria-labelledby="in-your-app">
  <div>
    <h2 id="in-your-app">Then put it in your app</h2>
    <p>
      Train a model from a spreadsheet of records that are already labelled. It is one small file, and three lines of
      code tag with it: no server, no key, and no network after the first visit.
    </p>
    {#if training}<a class="button primary" href={href(training.path)}>Train on your own data</a>{/if}
  </div>
  <pre class="card"><code>{CODE}</code></pre>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: center;
    gap: 1.25rem 3rem;
  }

  pre {
    margin: 0;
    padding: 1.25rem 1.5rem;
    font-size: 1rem;
    white-space: pre-wrap;
  }
</style>
