<script lang="ts">
  import type { PaperExample } from "tagfall/train";
  import Chapter from "../../frame/Chapter.svelte";
  import Formula from "../../frame/Formula.svelte";
  import { amount } from "./amount";
  import AreaFigure from "./AreaFigure.svelte";
  import LevelsFigure from "./LevelsFigure.svelte";
  import PaperFigure from "./PaperFigure.svelte";
  import { type Costed, type Settings } from "./state.svelte";
  import TableFigure from "./TableFigure.svelte";

  const { costed, paper, settings }: { costed: Costed; paper: PaperExample; settings: Settings } = $props();
  const costs = $derived(costed[settings.allocation]);
  const perNode = $derived(settings.allocation === "binary" ? "b" : "");
  const live = (value: number) => String.raw`\live{\text{${amount(value)}}}`;
  const { outline, printed, evaluated, costs: right } = $derived(paper[settings.case]);
</script>

<Chapter id="divide" name="Divide" question="Why is a tree cheaper to train?">
  <p>
    A <b>flat</b> model trains a classifier for every label, each on all the documents. Call the work for one of them 1. Suppose
    a million documents, each with one label: then at most a million labels have anything to learn from.
  </p>
  <p>
    In a tree, a node needs only its own documents: to tell cats from dogs, it can ignore the articles about cars. Here
    each node has <Formula tex="b" /> children, for <Formula tex="h" /> levels. Each level divides the documents among its
    nodes by the power law of the last lesson: the larger β, the less evenly.
  </p>
  <p>
    Training on <Formula tex="n" /> documents takes time in proportion to <Formula tex="n^c" />. With
    <Formula tex={String.raw`c = \live{${settings.c}}`} />, a node with half the documents does
    <Formula tex={String.raw`0.5^{\live{${settings.c}}} = \live{${(0.5 ** settings.c).toFixed(2)}}`} /> of the work.
  </p>
  <p class="try">
    Set c to 1, and every level is full. Raise it, and the lower levels drain. Then raise β: who fills up again?
  </p>
  {#snippet figure()}<AreaFigure {costed} {settings} />{/snippet}
</Chapter>

<Chapter id="bound" name="Add it up" question="Can four numbers predict the bill?">
  <p>
    Level <Formula tex="i" /> has <Formula tex="m = b^i" /> nodes. With the shorthand
    <Formula tex={String.raw`{g(m, a) = 1^{-a} + \dots + m^{-a}}`} />, the areas of the last chapter add up to the
    tree’s <b>exact</b> cost:
  </p>
  <Formula block tex={String.raw`${perNode}\sum_{i<h} \frac{g(m, c\beta)}{g(m, \beta)^c} = ${live(costs.exact)}`} />
  <p>Each sum lies between two integrals. The larger one on top and the smaller one below give a <b>bound</b>:</p>
  <Formula block tex={String.raw`${perNode}\sum_{i<h} \frac{g^U(m, c\beta)}{g^L(m, \beta)^c} = ${live(costs.bound)}`} />
  <p>
    <b>Binary</b> learners train a classifier for each of the <Formula tex="b" /> children. An <b>m-way</b> learner trains
    one for all the children, so flat is already just one classifier, and a tree can only add to it.
  </p>
  <p class="try">Add levels: flat multiplies, and the tree barely moves. Then load the paper’s OHSUMED case.</p>
  {#snippet figure()}<LevelsFigure {costed} {paper} {settings} />{/snippet}
</Chapter>

<Chapter id="paper" name="The paper" question="Why does the paper print another number?">
  <p>
    The bound is formula 6 of Yang, Zhang and Kisiel (2003). They apply it to OHSUMED, a collection of medical
    abstracts, with <Formula tex={String.raw`b = ${outline.branching}`} />, <Formula
      tex={String.raw`h = ${outline.depth}`}
    />,
    <Formula tex={String.raw`{\beta = ${outline.beta}}`} /> and
    <Formula tex={String.raw`c = \live{${outline.exponent}}`} />. On the way, a <Formula tex="c" /> slips into the denominator:
  </p>
  <Formula
    block
    tex={String.raw`\frac{g^U(m, c\beta)}{g^L(m, \boxed{c\beta})^c} \;\;\text{in place of}\;\; \frac{g^U(m, c\beta)}{g^L(m, \boxed{\beta})^c}`}
  />
  <p>
    The denominator counts documents, not work, so it takes β alone. With the slip the total is {evaluated.toPrecision(
      4,
    )}; without it, <b>{right.bound.toPrecision(4)}</b>. The printed {printed} is neither.
  </p>
  <p>The conclusion stands, and is stronger than the authors claimed: days of training become minutes.</p>
  <p class="try">Follow more branches. A tree of SVMs stays far ahead of flat; is a tree of kNNs ever ahead?</p>
  {#snippet figure()}<PaperFigure {paper} {settings} />{/snippet}
</Chapter>

<Chapter id="learners" name="Five learners" question="Which learner minds growth most?">
  <p>
    Three of these learners solve a separate problem for each label, so their training grows with the labels. LLSF
    solves one large problem that all labels share. kNN hardly trains at all: it files the documents away, and pays
    later by searching them for every text that it tags.
  </p>
  <p>
    The table describes the solvers of 2003. Tagfall’s SVM sweeps over the documents one at a time, and its LLSF never
    forms the large matrix, so both grow more gently. The exponent belongs to a program on a machine, and has to be
    measured.
  </p>
  <p class="try">Grow only the labels, then only the documents. Does the same learner suffer most?</p>
  {#snippet figure()}<TableFigure {settings} />{/snippet}
</Chapter>
