<script lang="ts">
  import type { Language, Learner, Settings, Shape } from "tagfall/train";
  import Select from "../../controls/Select.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { fileSize } from "../../frame/format";
  import { workspace } from "../state/workspace.svelte";

  const { hasTaxonomy }: { hasTaxonomy: boolean } = $props();

  const optionsOf = <Value extends string>(names: Partial<Record<Value, string>>) =>
    Object.entries(names).map(([value, label]) => ({ value: value as Value, label: label as string }));

  const LEARNERS = optionsOf<Learner>({
    svm: "Linear SVM",
    logistic: "Logistic regression",
    ridge: "Ridge regression",
    llsf: "Least squares fit",
    knn: "Nearest neighbours",
    "kernel-svm": "Kernel SVM (slow)",
  });
  const SHAPES = optionsOf<Shape | "">({
    "": "Automatic",
    compact: "Compact taxonomy",
    taxonomy: "Every level of the taxonomy",
    learned: "Learned groups",
    flat: "Flat",
  });
  const STEMMED =
    "Arabic Danish Dutch English Finnish French German Greek Hungarian Italian Norwegian Portuguese Romanian Russian Spanish Swedish Tamil Turkish";
  const LANGUAGES: { value: Language | ""; label: string }[] = [
    { value: "", label: "Automatic" },
    ...STEMMED.split(" ").map((label) => ({ value: label.toLowerCase() as Language, label })),
    { value: "none", label: "Another, or several" },
  ];
  const SIZES = [0, 5e4, 1e5, 2e5, 5e5, 1e6, 2e6, 5e6].map((value) => ({
    value,
    label: value ? fileSize(value) : "None",
  }));
  const UNSEEN = optionsOf({ "": "Automatic", true: "Learn from their names", false: "Never give them" });

  const { settings } = $derived(workspace.project);
  const change = (changes: Settings) => workspace.update({ settings: { ...settings, ...changes } });
</script>

<details>
  <summary>Advanced</summary>
  <div class="fields">
    <Select
      label="Language of the texts"
      options={LANGUAGES}
      bind:value={() => settings.language ?? "", (language) => change({ language: language || undefined })}
    />
    <Select
      label="Size limit"
      options={SIZES}
      bind:value={() => settings.maxSize ?? 0, (size) => change({ maxSize: size || undefined })}
    />
    <Select
      label="Learner"
      options={LEARNERS}
      bind:value={() => settings.learner ?? "svm", (learner) => change({ learner })}
    />
    <Select
      label="Shape"
      options={SHAPES.filter(({ value }) => hasTaxonomy || !["compact", "taxonomy"].includes(value))}
      bind:value={() => settings.shape ?? "", (shape) => change({ shape: shape || undefined })}
    />
    {#if hasTaxonomy}
      <Select
        label="Labels with no records"
        options={UNSEEN}
        bind:value={
          () => String(settings.unseenLabels ?? ""),
          (value) => change({ unseenLabels: value ? value === "true" : undefined })
        }
      />
    {/if}
  </div>
  <div class="switch">
    <Switch
      label="A record without a label means that no label applies"
      bind:checked={
        () => settings.unlabelledAsNegatives ?? false, (unlabelledAsNegatives) => change({ unlabelledAsNegatives })
      }
    />
  </div>
</details>

<style>
  .switch {
    margin-top: 0.75rem;
  }
</style>
