<script lang="ts">
  import type { PaperExample } from "tagfall/train";
  import Choice from "../../controls/Choice.svelte";
  import Slider from "../../controls/Slider.svelte";
  import Figure from "../../frame/Figure.svelte";
  import Formula from "../../frame/Formula.svelte";
  import { count, duration } from "../../frame/format";
  import type { Settings } from "./state.svelte";
  import Totals from "./Totals.svelte";

  const CASES = [
    { value: "svm", label: "SVM, equation 9" },
    { value: "llsf", label: "LLSF, equation 10" },
  ] as const;

  const FRACTIONS = [
    { name: "The printed equation", tex: String.raw`\frac{g^U(m, c\beta)}{g^L(m, c\beta)^c}` },
    { name: "Formula 6", tex: String.raw`\frac{g^U(m, c\beta)}{g^L(m, \beta)^c}` },
  ];

  const { paper, settings }: { paper: PaperExample; settings: Settings } = $props();
  const { printed, evaluated, costs } = $derived(paper[settings.case]);
  const { projections, timings } = $derived(paper);

  const wrong = { colour: "var(--edge)", isWrong: true };
  const totals = $derived([
    { name: "The total that is printed", value: printed, text: String(printed), ...wrong },
    { name: "The printed equation, worked out", value: evaluated, text: evaluated.toPrecision(4), ...wrong },
    { name: "The bound of formula 6", value: costs.bound, text: costs.bound.toPrecision(5), colour: "var(--series-3)" },
    { name: "The exact sums", value: costs.exact, text: costs.exact.toPrecision(5), colour: "var(--series-1)" },
  ]);

  const times = $derived([
    { job: "Train SVMs", flat: projections.flatTraining, tree: projections.treeTrainingBound },
    {
      job: "Tag a document, SVMs",
      flat: projections.flatResponse,
      tree: projections.treeResponsePerBranch * settings.branches,
    },
    {
      job: "Tag a document, kNN",
      flat: timings.knnResponse,
      tree: timings.knnResponse + projections.knnResponsePerBranch * settings.branches,
    },
  ]);

  const description = $derived(totals.map(({ name, text }) => `${name}: ${text}.`).join(" "));
  const caption = $derived(
    `The printed equation comes to ${evaluated.toPrecision(4)}, and formula 6 to ${costs.bound.toPrecision(4)}. ` +
      "The equation is wrong, and yet its conclusion holds: a tree of SVMs trains in minutes, and flat in days.",
  );
  const rows = () => [
    ...totals.map(({ name, value }) => ({ what: name, value, unit: "classifiers on all documents" })),
    ...times.flatMap(({ job, flat, tree }) => [
      { what: `${job}, flat`, value: flat, unit: "seconds" },
      { what: `${job}, tree`, value: tree, unit: "seconds" },
    ]),
    { what: "Train SVMs, tree, as printed", value: paper.printedTraining, unit: "seconds" },
    { what: "Labels", value: costs.labels, unit: "labels" },
  ];
</script>

<Figure title="The paper’s example, recomputed" {caption} {description} {rows}>
  {#snippet controls()}
    <Choice label="Learner" inline options={CASES} bind:value={settings.case} />
    <Slider label="Branches followed b′" min={1} max={20} bind:value={settings.branches} />
  {/snippet}
  {#snippet children(width)}
    {const half = $derived(width > 700 ? Math.floor(width / 2) - 16 : width)}
    <div class="fractions unsaved">
      {#each FRACTIONS as { name, tex } (name)}
        <div>
          <p class="eyebrow">{name}</p>
          <Formula block {tex} />
        </div>
      {/each}
    </div>
    <div class="side-by-side">
      <div style:width="{half}px">
        <p class="eyebrow">The tree’s cost; one classifier on everything is 1</p>
        <Totals {totals} width={half} />
      </div>
      <table style:width="{half}px">
        <thead>
          <tr>
            <th scope="col">On the paper’s Pentium 4, with {count(costs.labels)} labels</th>
            <th scope="col" class="numeric">Flat</th>
            <th scope="col" class="numeric">Tree</th>
          </tr>
        </thead>
        <tbody>
          {#each times as { job, flat, tree }, index (job)}
            <tr>
              <th scope="row">{job}</th>
              <td class="numeric"><b>{duration(flat, 3)}</b></td>
              <td class="numeric">
                <b>{duration(tree, 3)}</b>
                {#if index === 0}<br /><span class="note">printed: {duration(paper.printedTraining, 3)}</span>{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/snippet}
</Figure>

<style>
  p {
    margin-bottom: 0.4rem;
  }

  .fractions {
    display: flex;
    justify-content: space-evenly;
    font-size: 1.2rem;
    text-align: center;
  }

  table {
    font-size: 0.9375rem;
  }

  tbody th {
    font-weight: 400;
  }

  b {
    white-space: nowrap;
  }
</style>
