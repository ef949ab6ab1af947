import * as engine from "tagfall/train";
import type { DataSet } from "../../data/dataSet";
import { loadDataSet } from "../../data/load";
import { type Reporter, serve } from "../../worker/serve";
import { VARIANTS } from "./experiment/variants";

/** As many labels as the site has colours, and as many documents as a map has room for. */
const MAPPED_LABELS = 6;
const MAPPED_DOCUMENTS = 420;
const PAPER_LABELS = 24;
const MOST_TEST_DOCUMENTS = 1500;

interface PlaneInput extends Omit<engine.PlaneSettings, "method"> {
  points: engine.PlanePoint[];
}

export interface Plane extends PlaneInput {
  mean: engine.PlaneReduction;
  lvq: engine.PlaneReduction;
}

export interface Documents {
  texts: string[];
  /** The name of each of the trace's labels. */
  names: string[];
  places: engine.DocumentMap;
  trace: engine.ReductionTrace;
  /** Comes a little later than the rest. */
  check?: engine.ReductionCheck;
}

/** Some documents of the largest labels, and the test documents of the same. */
async function excerptOf(dataSet: DataSet, labelCount: number, most: number, seed: number) {
  const { train, test, taxonomy } = await loadDataSet(dataSet);
  const labels = await engine.largestLabels(train, labelCount);
  return {
    train: await engine.excerpt(train, labels, { most, seed }),
    test: await engine.excerpt(test, labels, { most: MOST_TEST_DOCUMENTS }),
    nameOf: (label: string) => taxonomy?.concepts.find(({ id }) => id === label)?.name ?? label,
  };
}

async function mapOf(dataSet: DataSet, seed: number) {
  const part = await excerptOf(dataSet, MAPPED_LABELS, MAPPED_DOCUMENTS, seed);
  return { ...part, key: `${dataSet.id} ${String(seed)}`, places: await engine.mapDocuments(part.train) };
}

let mapped: Awaited<ReturnType<typeof mapOf>> | undefined;

export const jobs = {
  async plane(input: PlaneInput): Promise<Plane> {
    const { points, ...settings } = input;
    const by = (method: engine.ReduceMethod) => engine.reducePoints(points, { ...settings, method });
    return { ...input, mean: await by("mean"), lvq: await by("lvq") };
  },

  async documents(input: { dataSet: DataSet; seed: number } & engine.ReduceSettings, report: Reporter) {
    const { dataSet, ...settings } = input;
    if (mapped?.key !== `${dataSet.id} ${String(input.seed)}`) mapped = await mapOf(dataSet, input.seed);
    const { train, test, places, nameOf } = mapped;
    const trace = await engine.traceReduction(train, settings);
    const texts = trace.documents.map(({ row }) => train.documents[row]?.text ?? "");
    const shown: Documents = { texts, names: trace.labels.map(nameOf), places, trace };
    report.partial(shown);
    const judging = { test: test.documents.length > 0 ? test : undefined, training: { calibrate: false } };
    return { ...shown, check: (await engine.reduce(train, { ...settings, ...judging })).check };
  },

  async experiment(input: { dataSet: DataSet; size: number; keep: number; seed: number }, report: Reporter) {
    const { dataSet, size, keep, seed } = input;
    const trials: engine.KernelTrial[] = [];
    const onProgress = (trial: engine.KernelTrial) => {
      trials.push(trial);
      report.partial(trials);
      report.progress({ stage: "training", done: trials.length, total: 4 * VARIANTS.length });
    };
    const part = await excerptOf(dataSet, PAPER_LABELS, size, seed);
    return engine.compareReductions(part, VARIANTS, { keep, seed, onProgress });
  },
};

serve(jobs);
