import type * as Engine from "../generated/full/tagfall.js";
import { bytesOf, type FileSource } from "../source.js";
import { type CorpusInput, corpusOf, type TaxonomyInput, taxonomyOf } from "./inputs.js";
import { type JobOptions, runJob, settingsOf } from "./job.js";

export interface TrainOptions extends Engine.Settings, JobOptions<Engine.Progress> {
  /** How the labels are arranged. Without one, Tagfall learns an arrangement. */
  taxonomy?: TaxonomyInput;
}

/** Trains a model. The same documents and options give the same bytes as the command line does. */
export async function train(corpus: CorpusInput, options: TrainOptions = {}): Promise<Engine.Trained> {
  const settings = settingsOf({ ...options, taxonomy: undefined });
  return runJob("train", [corpusOf(corpus), await taxonomyOf(corpus, options), settings], options);
}

/** Tags labelled documents with a model, and measures how well it did. */
export async function evaluate(
  model: FileSource,
  corpus: CorpusInput,
  options: Engine.TagOptions & JobOptions = {},
): Promise<Engine.Evaluation> {
  return runJob("evaluate", [await bytesOf(model, options.signal), corpusOf(corpus), settingsOf(options)], options);
}
