<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Icon from "../controls/Icon.svelte";
  import { recall, remember } from "./storage";

  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  let chosen = $state(recall("localStorage", "theme"));
  const theme = $derived(chosen ?? (systemIsDark.current ? "dark" : "light"));
  const other = $derived(theme === "dark" ? "light" : "dark");

  $effect(() => {
    document.documentElement.dataset.theme = theme;
  });

  function flip() {
    chosen = other;
    remember("localStorage", "theme", chosen);
  }
</script>

<button class="quiet" aria-label="Switch to the {other} theme" title="Switch to the {other} theme" onclick={flip}>
  <Icon name={other} />
</button>
