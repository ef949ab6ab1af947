<script lang="ts">
  import Demo from "./Demo.svelte";
  import InYourApp from "./InYourApp.svelte";
  import LessonCards from "./LessonCards.svelte";
</script>

<div class="page">
  <header>
    <h1>Watch text fall to its <span>tags</span></h1>
    <p>
      Tagfall sorts text into taxonomies of thousands of labels. Its models are small enough to live in a web page, so
      this one runs in your tab, and shows its reasons.
    </p>
  </header>

  <Demo />

  <section aria-labelledby="lessons">
    <h2 id="lessons">See how it works</h2>
    <p class="note">Short lessons on the real algorithms. Every figure is live, and any step has a link of its own.</p>
    <LessonCards />
  </section>

  <InYourApp />
</div>

<style>
  header {
    margin: clamp(0.5rem, 3vw, 2rem) auto clamp(1.1rem, 2.4vw, 1.75rem);
    text-align: center;
  }

  h1 {
    margin-bottom: 0.3em;
    font-size: clamp(2.1rem, 5.4vw, 3.9rem);
    letter-spacing: -0.03em;
  }

  /* A luggage tag, with its hole. */
  span {
    display: inline-block;
    padding: 0 0.28em 0.08em 0.62em;
    border-radius: 0.12em;
    background: radial-gradient(circle at 0.33em 50%, var(--paper) 0.085em, #f5c45e 0.1em);
    color: #1c2530;
    clip-path: polygon(0.34em 0, 100% 0, 100% 100%, 0.34em 100%, 0 70%, 0 30%);
    rotate: 4deg;
  }

  header p {
    max-width: 44rem;
    margin: 0 auto;
    color: var(--muted);
    font-size: clamp(0.9375rem, 1.6vw, 1.125rem);
    text-wrap: balance;
  }

  section {
    margin-block: 4rem;
  }

  h2 {
    margin-bottom: 0.25rem;
  }
</style>
