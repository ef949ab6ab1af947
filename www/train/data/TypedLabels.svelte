<!-- @component A list of labels that the user types, which becomes the taxonomy. -->
<script lang="ts">
  import { csvFormatRows, csvParseRows } from "d3-dsv";
  import { changeData } from "../state/actions.svelte";
  import { TYPED_LABELS } from "../state/project";

  const { file }: { file?: File } = $props();

  let typed = $state("");
  const labels = $derived([...new Set(typed.split("\n").flatMap((line) => line.trim() || []))]);

  $effect(() => {
    void file?.text().then((csv) => {
      typed = csvParseRows(csv)
        .slice(1)
        .map(([label]) => label)
        .join("\n");
    });
  });

  function keep() {
    if (labels.length === 0) return changeData({ taxonomyFile: undefined, taxonomyReading: {} });
    const csv = csvFormatRows([["id", "name"], ...labels.map((label) => [label, label])]);
    // The ids must stay as they are typed, and nothing in them may be taken for a hierarchy.
    const taxonomyReading = { taxonomyIdColumn: "id", taxonomyNameColumn: "name", taxonomyParentColumn: "" };
    changeData({ taxonomyFile: new File([csv], TYPED_LABELS), taxonomyReading });
  }
</script>

<label class="field">
  <span class="field-name">Or type your labels, one on each line</span>
  <textarea rows="5" spellcheck="false" bind:value={typed} onchange={keep}></textarea>
</label>
<p class="note">You can also start with none, and make each label as you need it.</p>
