<!-- @component The corrections that the model was trained on and still tags otherwise. -->
<script lang="ts">
  import type { Report } from "tagfall/train";
  import { count, plural } from "../../frame/format";
  import LabelName from "../parts/LabelName.svelte";
  import Panel from "../parts/Panel.svelte";
  import Scroller from "../parts/Scroller.svelte";
  import { inOneLine } from "../state/text";

  const { report }: { report: Report } = $props();

  const SHOWN = 50;
  const all = $derived(report.unfollowedCorrections ?? []);
  const lacksWords = $derived(!report.model.keepsRareWords && all.some(({ unknownWords }) => unknownWords.length > 0));
</script>

{#if all.length > 0}
  <Panel title="The download does not follow {plural(all.length, 'correction')}" wide>
    <p class="note">
      On this page your corrections still decide these very texts. The downloaded model tags them as below.
      {#if lacksWords}
        For privacy it leaves a word out until two unrelated records have it, so correct another record with such a
        word.
      {/if}
    </p>
    <Scroller label="Corrections that the model does not follow">
      <thead><tr><th>Text</th><th>You said</th><th>It says</th><th>Words it lacks</th></tr></thead>
      <tbody>
        {#each all.slice(0, SHOWN) as { text, labels, tags, unknownWords }, index (index)}
          <tr>
            <td>{inOneLine(text)}</td>
            <td>{labels.join(", ") || "No label"}</td>
            <td>
              {#each tags as label (label.id)}<div><LabelName {label} /></div>{:else}No tag{/each}
            </td>
            <td>{unknownWords.join(", ")}</td>
          </tr>
        {/each}
      </tbody>
    </Scroller>
    {#if all.length > SHOWN}<p class="note">And {count(all.length - SHOWN)} more.</p>{/if}
  </Panel>
{/if}
