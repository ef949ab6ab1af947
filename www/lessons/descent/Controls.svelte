<!-- @component Each control appears with the chapter that explains it, and stays for as long as it is off its default. -->
<script lang="ts">
  import Choice from "../../controls/Choice.svelte";
  import Icon from "../../controls/Icon.svelte";
  import Slider from "../../controls/Slider.svelte";
  import LabelSearch from "./LabelSearch.svelte";
  import LearnerSelect from "./LearnerSelect.svelte";
  import { type Descent, WIDEST_BEAM } from "./state.svelte";

  /** `onready` is told when a text is complete, and ready to fall. */
  const { descent, onready }: { descent: Descent; onready: () => void } = $props();
  const { settings, tests } = $derived(descent);
  const RULES = [
    { value: "beam", label: "Beam" },
    { value: "pachinko", label: "Pachinko" },
  ] as const;

  const isEarly = $derived(["fall", "arithmetic"].includes(settings.chapter));
  const isAdjusted = $derived(settings.beam !== 3 || settings.rule !== "beam" || settings.learner !== "svm");

  function type(text: string) {
    descent.forgetText();
    settings.text = text;
  }

  function nextExample() {
    descent.forgetText();
    Object.assign(settings, { text: null, example: (settings.example + 1) % descent.data.current.examples.length });
    onready();
  }

  function pickDocument(number: number | null) {
    if (!number || !Number.isInteger(number) || tests.length === 0) return;
    descent.forgetText();
    settings.document = Math.max(1, Math.min(tests.length, number));
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onready();
  }
</script>

<div class="row whole">
  {#if settings.chapter === "lost"}
    <div class="row text">
      <label class="row">
        <span class="field-name">Test document</span>
        <input type="number" min="1" max={tests.length} bind:value={() => settings.document, pickDocument} />
      </label>
      <button aria-label="Previous document" onclick={() => pickDocument(settings.document - 1)}>
        <Icon name="left" />
      </button>
      <button aria-label="Next document" onclick={() => pickDocument(settings.document + 1)}>
        <Icon name="right" />
      </button>
    </div>
  {:else}
    <form class="text" {onsubmit}>
      <input
        type="text"
        aria-label="Text"
        placeholder="Type any text"
        autocomplete="off"
        bind:value={() => descent.text, type}
      />
    </form>
    <button onclick={nextExample}>Another example</button>
  {/if}
  <LabelSearch {descent} />
</div>

{#if !isEarly || isAdjusted}
  <Choice label="Rule" options={RULES} bind:value={settings.rule} />
  {#if settings.rule === "beam"}<Slider label="Beam width" min={1} max={WIDEST_BEAM} bind:value={settings.beam} />{/if}
  <LearnerSelect {descent} />
{/if}

<style>
  .whole {
    width: 100%;
  }

  .text {
    flex: 12 1 19rem;
  }

  form input {
    width: 100%;
    font-weight: 550;
  }

  input[type="number"] {
    width: 4.5rem;
  }
</style>
