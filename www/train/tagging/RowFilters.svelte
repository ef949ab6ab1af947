<script lang="ts">
  import type { RowQuery } from "tagfall/records";
  import Select from "../../controls/Select.svelte";
  import { percent } from "../../frame/format";

  let { query = $bindable() }: { query: RowQuery } = $props();

  const STATUSES = [
    { value: "", label: "Anyone" },
    { value: "model", label: "The model" },
    { value: "lookup", label: "A lookup" },
    { value: "person", label: "You" },
    { value: "review", label: "Nobody yet" },
  ] as const;
  const SCORES = [1, 0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1].map((value) => ({
    value,
    label: value === 1 ? "Any" : `Up to ${percent(value)}`,
  }));
</script>

<div class="fields">
  <label class="field"><span class="field-name">Text has</span><input type="text" bind:value={query.search} /></label>
  <label class="field">
    <span class="field-name">Tag’s code or name</span><input type="text" bind:value={query.tag} />
  </label>
  <Select
    label="Decided by"
    options={STATUSES}
    bind:value={() => query.status ?? "", (status) => (query.status = status || undefined)}
  />
  <Select
    label="Best score"
    options={SCORES}
    bind:value={() => query.maxScore ?? 1, (most) => (query.maxScore = most)}
  />
</div>
