<!-- @component Each student's score, which opens on their answers. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { plural } from "../frame/format";
  import type { Marked } from "./mark";
  import { nameOf, rightIn } from "./results";

  const { sheets, linkTo }: { sheets: Marked[]; linkTo: (sheet: Marked) => string } = $props();
</script>

<div>
  {#each sheets as sheet (sheet)}
    <details>
      <summary>
        <span class="score">{rightIn(sheet)} of {sheet.marks.length}</span>
        <b>{nameOf(sheet)}</b>
        <span class="note">sheet {sheet.sheet}</span>
        {#if sheet.notes.length > 0}<span class="note notes">{sheet.notes.join(" ")}</span>{/if}
      </summary>
      <ol>
        {#each sheet.marks as { question, answer, correct, tries } (question)}
          <li>
            <span class="note">{question}</span><br />
            {#if answer}
              <span class={correct ? "right" : "wrong"}>
                <Icon name={correct ? "check" : "cross"} />
                {correct ? "Right" : "Wrong"}:
              </span>
              {answer}
              <span class="note">({tries > 0 ? plural(tries, "check") : "not checked"})</span>
            {:else}
              No answer
            {/if}
          </li>
        {/each}
      </ol>
      <p class="note">
        {[sheet.file, sheet.data].filter(Boolean).join(" · ")} · <a href={linkTo(sheet)}>Open this sheet</a>
      </p>
    </details>
  {/each}
</div>

<style>
  details {
    border-bottom: 1px solid var(--line);
  }

  summary {
    padding-block: 0.4rem;
    cursor: pointer;
  }

  .score {
    float: right;
    margin-left: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .notes {
    display: block;
    padding-left: 1rem;
  }

  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0 0 0.75rem;
    padding-left: 1.5rem;
  }

  .right {
    color: var(--good);
  }

  .wrong,
  .notes {
    color: var(--against);
  }
</style>
