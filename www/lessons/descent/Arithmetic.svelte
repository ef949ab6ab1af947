<!-- @component How one classifier came to its margin. -->
<script lang="ts">
  import { max } from "d3-array";
  import type { ExplainedWord, NodeExplanation } from "tagfall";
  import Bar from "../../chart/Bar.svelte";
  import Icon from "../../controls/Icon.svelte";
  import { plural, signed } from "../../frame/format";
  import type { Scored } from "./picture";

  interface Props {
    arithmetic: NodeExplanation;
    words: ExplainedWord[];
    title: string;
    /** None if the descent never scored this node. */
    branch: Scored | undefined;
    isOnlyChild: boolean;
    onclose?: () => void;
  }

  const { arithmetic, words, title, branch, isOnlyChild, onclose }: Props = $props();
  const MOST_WORDS = 9;
  const MOST_NEIGHBOURS = 5;

  const terms = $derived.by(() => {
    const all = words.map(({ text }, index) => ({ text, share: arithmetic.shares[index] ?? 0 }));
    const rest = all.sort((a, b) => Math.abs(b.share) - Math.abs(a.share)).splice(MOST_WORDS);
    const others = { text: plural(rest.length, "other word"), share: rest.reduce((sum, { share }) => sum + share, 0) };
    return [{ text: "(constant)", share: arithmetic.bias }, ...all, ...(rest.length > 0 ? [others] : [])];
  });
  const reach = $derived(Math.max(1, Math.abs(arithmetic.margin), max(terms, ({ share }) => Math.abs(share)) ?? 0));
</script>

<div class="heading">
  <b>{title}</b>
  {#if onclose}
    <button class="quiet unsaved" aria-label="Close the arithmetic" onclick={onclose}><Icon name="cross" /></button>
  {/if}
</div>
<table aria-label="Arithmetic">
  <tbody>
    {#each terms as { text, share }, index (index)}
      <tr>
        <th scope="row">{text}</th>
        <td><Bar value={share} max={reach} signed /></td>
        <td class="numeric">{signed(share)}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">Margin</th>
      <td><Bar value={arithmetic.margin} max={reach} signed /></td>
      <td class="numeric" data-margin>{signed(arithmetic.margin)}</td>
    </tr>
  </tfoot>
</table>
<p class="note">
  {#if branch}
    That makes a score of {branch.score.toFixed(2)}, and a path score of {branch.pathScore.toFixed(2)}:
    <b>{!branch.kept ? "cut" : branch.leaf ? "reached" : "kept"}</b>.
    {#if isOnlyChild}It has no sibling to be told from, so it always says yes.{/if}
  {:else}
    The text never got here. This is what the classifier would have said.
  {/if}
</p>

{#if arithmetic.neighbours.length > 0}
  <p class="eyebrow">Nearest training documents</p>
  <ol class="note">
    {#each arithmetic.neighbours.slice(0, MOST_NEIGHBOURS) as { similarity, agrees, labels }, index (index)}
      <li><b>{agrees ? "For" : "Against"}, {similarity.toFixed(2)}:</b> {labels.join("; ")}</li>
    {/each}
  </ol>
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 1.75rem;
    font-size: 0.9375rem;
    line-height: 1.25;
  }

  button {
    min-height: 1.75rem;
    padding: 0.2rem;
  }

  table {
    margin-block: 0.3rem 0.5rem;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.2rem 0;
    border: 0;
    vertical-align: middle;
  }

  th {
    overflow: hidden;
    font-weight: inherit;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .numeric {
    width: 2.8rem;
  }

  tfoot {
    border-top: 1px solid var(--ink);
    font-weight: 700;
  }

  .note {
    font-size: inherit;
  }
</style>
