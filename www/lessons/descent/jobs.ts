import { greatest } from "d3-array";
import type { ExplainedWord, Explanation, Learner, NodeExplanation, Rule, Tag } from "tagfall";
import { type Fate, loadTutor, type Tutor, type Work } from "tagfall/teach";
import { type Document, readCorpus, train } from "tagfall/train";
import type { DataSet } from "../../data/dataSet";
import { loadDataSet } from "../../data/load";
import { type Reporter, serve } from "../../worker/serve";

const MOST_TEST_DOCUMENTS = 500;
const SWEPT_BEAMS = [1, 2, 3, 5, 8, 16, 32];

/** A model's file, under a key that differs for any other model. */
export interface ModelFile {
  key: string;
  source: string | Blob;
}

export interface Question {
  model: ModelFile;
  text: string;
  beam: number;
  rule: Rule;
  /** How many tags to give. */
  top: number;
  /** The indices of the words to leave out. */
  struck?: readonly number[];
  /** Whose arithmetic to show: a node, or a telling one near the top. */
  node?: number | "any";
  /** Whose fates to tell. */
  labels?: string[];
}

export interface Trace extends Explanation {
  /** Every word of the text, struck or not. `words` has those that are left. */
  written: ExplainedWord[];
  /** The best tag with no word struck. */
  bestUnstruck?: Tag;
  arithmetic?: NodeExplanation & { node: number };
  fates: Fate[];
}

export interface WorkPoint extends Work {
  /** None for the pachinko rule. */
  beam?: number;
}

let open: { key: string; tutor: Tutor } | undefined;

async function tutorOf({ key, source }: ModelFile): Promise<Tutor> {
  if (open?.key === key) return open.tutor;
  const tutor = await loadTutor(source);
  open?.tutor.dispose();
  open = { key, tutor };
  return tutor;
}

function blankOut(text: string, { start, end }: ExplainedWord): string {
  return text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
}

/** The winner of a real fork near the top. */
function tellingNode({ steps }: Explanation): number | undefined {
  const rivals = steps
    .slice(0, 2)
    .map(({ visits }) => visits.flatMap(({ children }) => (children.length > 1 ? children : [])));
  return greatest(rivals.findLast(({ length }) => length > 0) ?? [], ({ pathScore }) => pathScore)?.node;
}

export const jobs = {
  async trace({ model, text, beam, rule, top, struck = [], node, labels = [] }: Question): Promise<Trace> {
    const tutor = await tutorOf(model);
    const options = { beam, rule, top };
    const whole = tutor.explain(text, options);
    const left = whole.words.filter((_, index) => struck.includes(index)).reduce(blankOut, text);
    const explanation = left === text ? whole : tutor.explain(left, options);

    const shown = node === "any" ? tellingNode(explanation) : node;
    const exists = shown && shown <= tutor.summary().classifiers;
    const arithmetic = exists ? { ...tutor.explainNode(left, shown), node: shown } : undefined;
    const fates = labels.length > 0 ? tutor.fates(left, labels, options) : [];
    return { ...explanation, written: whole.words, bestUnstruck: whole.tags[0], arithmetic, fates };
  },

  async search({ model, query }: { model: ModelFile; query: string }) {
    return (await tutorOf(model)).searchLabels(query, { top: 8 });
  },

  /** Labelled documents that no model of this lesson was trained on, spread evenly over the test set. */
  async testDocuments(dataSet: DataSet): Promise<Document[]> {
    const all =
      dataSet.kind === "sample" ? (await readCorpus(dataSet.urls.test)).documents : (await loadDataSet(dataSet)).test;
    const usable = all.filter(({ text, labels }) => text.trim() && labels?.length);
    const stride = Math.max(1, Math.floor(usable.length / MOST_TEST_DOCUMENTS));
    return usable.filter((_, index) => index % stride === 0).slice(0, MOST_TEST_DOCUMENTS);
  },

  async train(order: { key: string; dataSet: DataSet; learner: Learner }, report: Reporter): Promise<ModelFile> {
    report.progress({ stage: "loading the documents", done: 0, total: 0 });
    const { train: documents, taxonomy } = await loadDataSet(order.dataSet);
    const { bytes } = await train(documents, {
      taxonomy,
      learner: order.learner,
      shape: taxonomy ? "taxonomy" : "learned",
      // The model never leaves this tab.
      keepRareWords: true,
      onProgress: report.progress,
    });
    return { key: order.key, source: new Blob([bytes]) };
  },

  async sweep({ model, documents }: { model: ModelFile; documents: Document[] }, report: Reporter) {
    const tutor = await tutorOf(model);
    const points: WorkPoint[] = [];
    const result = { points, labels: tutor.summary().labels };
    for (const beam of [undefined, ...SWEPT_BEAMS]) {
      const stage = beam ? `a beam of ${beam}` : "the pachinko rule";
      report.progress({ stage, done: points.length, total: SWEPT_BEAMS.length + 1 });
      points.push({ beam, ...tutor.work(documents, beam ? { beam } : { rule: "pachinko" }) });
      report.partial(result);
    }
    return result;
  },
};

serve(jobs);
