// Training-set reduction, and the views of it that lessons draw.

import type * as Engine from "../generated/full/tagfall.js";
import { type CorpusInput, corpusOf, HeldCorpus, labelled, temporary } from "../held/corpus.js";
import type { TaxonomyInput } from "../held/taxonomy.js";
import { defined } from "../options.js";
import { partOptions, runJob } from "../session/job.js";
import type { JobOptions } from "../session/session.js";

export interface ReduceOptions extends Engine.ReduceSettings, JobOptions<Engine.ReduceProgress> {
  /** `false` skips measuring the cost, which takes most of the time. */
  check?: boolean;
  /** The documents to measure the cost on. Without them, a fifth of the corpus is held out of a trial run. */
  test?: CorpusInput;
  /** How many random subsets to compare with. */
  randomSubsets?: number;
  /** How to train the models that measure the cost. */
  training?: Engine.Settings;
  /** The taxonomy to train them with. */
  taxonomy?: TaxonomyInput;
}

export interface Reduced extends Engine.Checked {
  /** The documents that were kept: the same objects, in the same order. */
  documents: Engine.Document[];
}

/** Chooses the documents worth training on. The same documents and options keep the same as the command line does. */
export async function reduce(corpus: CorpusInput, options: ReduceOptions = {}): Promise<Reduced> {
  const [data, { test, training, ...rest }] = labelled(corpus, options);
  const { language, unlabelledAsNegatives, seed } = rest;
  const judging = defined({ language, unlabelledAsNegatives, seed, ...defined(training) });
  const checked = await (test
    ? runJob("reduceAndTest", [data, corpusOf(test), judging], rest)
    : runJob("reduce", [data, judging], rest));
  if (corpus instanceof HeldCorpus) {
    return { ...checked, documents: await corpus.documents({ ...partOptions(rest).job, rows: checked.kept }) };
  }
  const given = Array.isArray(corpus) ? corpus : corpus.documents;
  return { ...checked, documents: checked.kept.flatMap((row) => given[row] ?? []) };
}

/** Reduces up to 5,000 documents, and tells what each of the steps did with each. */
export async function traceReduction(
  corpus: CorpusInput,
  options: Engine.ReduceSettings & JobOptions = {},
): Promise<Engine.ReductionTrace> {
  return runJob("traceReduction", [corpusOf(corpus)], options);
}

/** A place in the unit square for each document of a trace, with similar documents near each other. */
export async function mapDocuments(
  corpus: CorpusInput,
  options: Engine.ReduceSettings & JobOptions = {},
): Promise<Engine.DocumentMap> {
  return runJob("mapDocuments", [corpusOf(corpus)], options);
}

/** Reduces points of two classes in a plane that runs from 0 to 10, and tells every step. */
export async function reducePoints(
  points: Engine.PlanePoint[],
  options: Engine.PlaneSettings & JobOptions,
): Promise<Engine.PlaneReduction> {
  return runJob("reducePoints", [points], options);
}

/** Trains each variant on everything, on both reduced sets and on a random one. `onProgress` gets each result. */
export async function compareReductions(
  { train, test }: { train: CorpusInput; test: CorpusInput },
  variants: Engine.KernelVariant[],
  options: Engine.ReduceSettings & JobOptions<Engine.KernelTrial> = {},
): Promise<Engine.KernelTrial[]> {
  return runJob("compareReductions", [corpusOf(train), corpusOf(test), variants], options);
}

/** The ids of the labels with most documents, largest first. */
export async function largestLabels(corpus: CorpusInput, count: number, options: JobOptions = {}): Promise<string[]> {
  return runJob("largestLabels", [corpusOf(corpus), count], options);
}

/** The documents that have any of these labels, with only those labels: all of them, or `most` drawn at random. */
export async function excerpt(
  corpus: CorpusInput,
  labels: string[],
  options: { most?: number; seed?: number } & JobOptions = {},
): Promise<Engine.Corpus> {
  const { job, settings } = partOptions(options);
  return runJob("plainCorpus", [temporary(corpusOf(corpus).excerpt(labels, settings))], job);
}
