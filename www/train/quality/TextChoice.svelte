<!-- @component How the model reads, and how that was chosen. -->
<script lang="ts">
  import type { Report } from "tagfall/train";

  const { report }: { report: Report } = $props();
  const { language, ngrams, pairs } = $derived(report.model);
  // The reports that the first version of the page stored have none.
  const { detectedLanguage, trials = [] } = $derived({ ...(report as Partial<Report>).textChoice });

  const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  const evidence = $derived([
    language === "none" ? "whole words" : `the stems of ${capitalized(language)} words`,
    ...(ngrams ? ["parts of words"] : []),
    ...(pairs ? ["pairs of words"] : []),
  ]);
</script>

{#if detectedLanguage}The texts were found to be in {capitalized(detectedLanguage)}.{/if}
The model reads {new Intl.ListFormat("en-GB").format(evidence)}.
{#if trials.length > 0}That was settled by trying {trials.length} ways of reading on a sample.{/if}
