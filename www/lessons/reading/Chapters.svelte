<script lang="ts">
  import type { PrimerText } from "tagfall/teach";
  import type { Session } from "tagfall/train";
  import Chapter from "../../frame/Chapter.svelte";
  import Exercises from "../../exercises/Exercises.svelte";
  import { percent, plural } from "../../frame/format";
  import Formula from "../../frame/Formula.svelte";
  import { sheets } from "./exercises";
  import LearningFigure from "./LearningFigure.svelte";
  import { focusOf, type Settings, type Studied } from "./state.svelte";
  import ThresholdFigure from "./ThresholdFigure.svelte";
  import VectorsFigure from "./VectorsFigure.svelte";
  import WeightsFigure from "./WeightsFigure.svelte";
  import WordsFigure from "./WordsFigure.svelte";

  interface Props {
    studied: Studied;
    training: PrimerText[];
    settings: Settings;
    session: Session;
  }

  const { studied, training, settings, session }: Props = $props();
  const { cells, cell, column, index, nearest, likeness, classifier, step, cut } = $derived(focusOf(studied, settings));

  const tex = String.raw;
  const live = (value = 0, digits = 2) => tex`\live{${value.toFixed(digits)}}`;
  const share = (value: number) => tex`\live{${percent(value).replace("%", tex`\%`)}}`;

  /** The products at the places that the chosen document shares with its nearest, a line each. */
  const products = $derived.by(() => {
    const theirs = studied.documents[nearest]?.cells ?? [];
    const lines = cells.flatMap((mine) =>
      theirs
        .filter(({ column }) => column === mine.column)
        .map(({ value }) => tex`${live(mine.value)} \times ${live(value)}`),
    );
    return (lines.length > 4 ? [...lines.slice(0, 3), tex`\cdots`] : lines).join(tex`\\ &+`) || "0";
  });
</script>

<Chapter id="words" name="Words" question="What does a machine see in a sentence?">
  <p>
    We have {plural(training.length, "tiny document")}. Some deserve the tag <b>{studied.tag}</b>, and we want a machine
    to learn which. It knows no grammar and has never seen the world, so it starts by cutting each text into words.
  </p>
  <p>
    It drops capitals and trims each word to its <i>stem</i>, so that “boil” and “boiling” become one <i>term</i>. (A
    stem need not be a real word.) Then it forgets their order. What is left is called a <i>bag of words</i>.
  </p>
  <p class="try">
    Rewrite a document, or change its tag: every later chapter follows. Turn stems off, and watch the number of terms
    grow.
  </p>
  <p class="note">
    A stop list drops little words such as “the”. Tagfall leaves it off unless asked, since in “IT manager” or “vitamin
    A” the little word is the evidence.
  </p>
  {#snippet figure()}<WordsFigure {studied} {training} {settings} />{/snippet}
</Chapter>

<Chapter id="weights" name="Weights" question="Which words matter most?">
  <p>
    A term that stands in most documents tells them apart poorly. So each term gets a <i>rarity</i>, its inverse
    document frequency, kept to the nearest half.
  </p>
  {#if cell && column}
    <p>“{column.stem}” is in {column.documents} of {plural(studied.distinctTexts, "document")}:</p>
    <Formula
      block
      tex={tex`\text{rarity} = 1 + \ln\frac{1 + ${live(studied.distinctTexts, 0)}}{1 + ${live(column.documents, 0)}}
        \approx ${live(column.idf, 1)}`}
    />
    <p>Saying a word twice makes it count more, but not twice as much:</p>
    <Formula block tex={tex`\text{weight} \propto (1 + \ln ${live(cell.count, 0)}) \times ${live(column.idf, 1)}`} />
    <p>
      Last, all of a document's weights are scaled until their squares add up to 1, so that a long text is no louder
      than a short one. That leaves <Formula tex={live(cell.value)} />. The recipe is called <i>TF-IDF</i>.
    </p>
  {/if}
  <p class="try">Choose the lightest term, and see why it is light.</p>
  {#snippet figure()}<WeightsFigure {studied} {settings} />{/snippet}
</Chapter>

<Chapter id="vectors" name="Vectors" question="When are two texts alike?">
  <p>
    Give every term a place of its own, and each document becomes a list of {plural(studied.columns.length, "number")}:
    a
    <i>vector</i>. Document {index + 1} fills only {cells.length} of those places. In a real model there are hundreds of thousands
    of places, so only the filled ones are stored.
  </p>
  <p>To compare two vectors, multiply them place by place and add up. Only shared terms count:</p>
  <Formula
    block
    tex={tex`\begin{aligned} x_{${index + 1}} \cdot x_{${nearest + 1}} &= ${products} \\ &\approx ${live(likeness[nearest])} \end{aligned}`}
  />
  <p>
    This <i>likeness</i> is the cosine of the angle between them. It is 1 for the same bag of words, and 0 for texts with
    no term in common, however close their meaning.
  </p>
  <p class="try">Choose a document. Is the one most like it always on the same subject?</p>
  {#snippet figure()}<VectorsFigure {studied} {settings} />{/snippet}
</Chapter>

<Chapter id="learning" name="Learning" question="How does it learn what a tag means?">
  <p>
    A <i>linear classifier</i> gives each term a vote <Formula tex="w_t" />, for the tag or against it. A document's
    score is its weights times those votes, plus a constant <Formula tex="b" />:
  </p>
  <Formula block tex={tex`s = \sum_t w_t \, x_t + b, \quad b = ${live(classifier?.bias)}`} />
  <p>
    A <i>support vector machine</i> looks for the smallest votes that push tagged examples up to +1 and the others down to
    −1. It gives up a little of each aim for the other:
  </p>
  <Formula
    block
    tex={tex`\min\; \tfrac12 (\lVert w \rVert^2 + b^2) + \sum_{i=1}^{${live(step, 0)}} \max(0,\, 1 - y_i s_i)^2`}
  />
  <p class="note">
    Here <Formula tex="y_i" /> is +1 for an example with the tag, and −1 for one without. The constant is kept small too,
    as if it were the vote of a term that every document has.
  </p>
  <p class="try">Press play. At each step the machine gets one more example, and is trained again.</p>
  {#snippet figure()}<LearningFigure {studied} {settings} />{/snippet}
</Chapter>

<Chapter id="threshold" name="Threshold" question="How sure must it be to give the tag?">
  <p>
    The honest test is on documents that the classifier has never seen. It gives the tag to those that score above a
    <i>threshold</i>, and it can be wrong in two ways: a false alarm, or a miss.
  </p>
  {#if cut}
    {const found = $derived(live(cut.found, 0))}
    <p><i>Precision</i> asks how many of the tags given are right:</p>
    {#if cut.found + cut.falseAlarms > 0}
      <Formula
        block
        tex={tex`\frac{${found}}{${found} + ${live(cut.falseAlarms, 0)}\text{ false}} = ${share(cut.precision)}`}
      />
    {:else}
      <p class="note">No tag is given, so none is wrong.</p>
    {/if}
    <p><i>Recall</i> asks how many of the deserving documents were found:</p>
    <Formula block tex={tex`\frac{${found}}{${found} + ${live(cut.missed, 0)}\text{ missed}} = ${share(cut.recall)}`} />
  {/if}
  <p class="try">Drag the threshold. Can both reach 100%? If not, go back and write a better training document.</p>
  {#snippet figure()}<ThresholdFigure {studied} {settings} />{/snippet}
</Chapter>

<Chapter id="exercises" name="Exercises" question="Can you read like a machine?">
  <p>
    These questions are about the documents as they now stand. The earlier chapters hold what you need, and your answers
    wait here while you look.
  </p>
  <p>Export your answers to hand them in. The file includes any documents that you have rewritten.</p>
  {#snippet figure()}<Exercises {sheets} {session} />{/snippet}
</Chapter>
