<script lang="ts">
  import Bar from "../../chart/Bar.svelte";
  import Slider from "../../controls/Slider.svelte";
  import Figure from "../../frame/Figure.svelte";
  import Formula from "../../frame/Formula.svelte";
  import { amount } from "./amount";
  import { LEARNERS } from "./learners";
  import { type Settings } from "./state.svelte";

  const { settings }: { settings: Settings } = $props();
  const times = (factor: number) => `${amount(factor)}×`;
  const growth = ([ofLabels, ofDocuments]: [number, number]) =>
    settings.moreLabels ** ofLabels * settings.moreDocuments ** ofDocuments;

  const table = $derived(
    LEARNERS.map((row) => ({
      ...row,
      slower: { training: growth(row.powers.training), tagging: growth(row.powers.tagging) },
    })),
  );
  const most = $derived(Math.max(...table.map(({ slower }) => slower.training)));
  const description = $derived(
    table
      .map(({ name, slower }) => `${name} trains ${times(slower.training)} and tags ${times(slower.tagging)} as long.`)
      .join(" "),
  );
  const caption = $derived.by(() => {
    const worst = table.filter(({ slower }) => slower.training === most).map(({ name }) => name);
    const grown = `With ${times(settings.moreLabels)} the labels and ${times(settings.moreDocuments)} the documents`;
    return most > 1
      ? `${grown}, training slows most for ${worst.join(", ")}: ${times(most)}.`
      : "Nothing has grown yet.";
  });
  const rows = () =>
    table.map(({ name, kind, training, tagging, space, slower }) => ({
      name,
      kind,
      training,
      tagging,
      space,
      trainingGrowth: slower.training,
      taggingGrowth: slower.tagging,
    }));
</script>

<Figure title="How five learners grow without a tree: the paper’s table 1" {caption} {description} {rows}>
  {#snippet controls()}
    <Slider label="Labels M" min={1} max={100} format={times} bind:value={settings.moreLabels} />
    <Slider label="Documents N" min={1} max={100} format={times} bind:value={settings.moreDocuments} />
  {/snippet}
  {#snippet children(width)}
    {const isWide = $derived(width > 560)}
    <table>
      <thead>
        <tr>
          <th scope="col">Learner</th>
          <th scope="col">Training</th>
          <th scope="col">Tagging a document</th>
          {#if isWide}<th scope="col">Memory</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each table as row (row.learner)}
          <tr>
            <th scope="row">
              {row.name} <span class="note">{row.kind}</span>
              {#if !isWide}<br /><span class="note">memory <Formula tex={row.space} /></span>{/if}
            </th>
            {#each ["training", "tagging"] as const as job (job)}
              <td>
                <div><Formula tex={row[job]} /> <b>{times(row.slower[job])}</b></div>
                <Bar value={row.slower[job]} max={most} />
              </td>
            {/each}
            {#if isWide}<td><Formula tex={row.space} /></td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="note">
      Orders of growth, with <Formula tex="c = 1.5" />. <Formula tex="L_d" /> and <Formula tex="L_v" />: a document’s
      words, and its distinct words. <Formula tex="V" />: the vocabulary. <Formula tex="I" />: iterations.
      <Formula tex="k_s" />: singular values kept. <Formula tex="q" />: the solver’s working set.
    </p>
  {/snippet}
</Figure>

<style>
  table {
    table-layout: fixed;
  }

  p {
    margin: 0.5rem 0 0;
  }

  th .note {
    font-weight: 400;
  }

  td {
    vertical-align: middle;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.5rem;
    margin-bottom: 0.25rem;
  }

  b {
    color: var(--accent);
  }
</style>
