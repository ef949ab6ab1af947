import type * as Engine from "../generated/full/tagfall.js";
import { type CorpusInput, corpusOf, labelled } from "../held/corpus.js";
import { type ModelInput, modelOf } from "../held/model.js";
import type { TaxonomyInput } from "../held/taxonomy.js";
import { runJob } from "../session/job.js";
import type { JobOptions } from "../session/session.js";

export interface TrainOptions extends Engine.Settings, JobOptions<Engine.Progress> {
  /** How the labels are arranged. Without one, Tagfall learns an arrangement. */
  taxonomy?: TaxonomyInput;
}

/** Trains a model. The same documents and options give the same bytes as the command line does. */
export async function train(corpus: CorpusInput, options?: TrainOptions): Promise<Engine.Trained> {
  const [data, rest] = labelled(corpus, options);
  return runJob("train", [data], rest);
}

/** Tags labelled documents with a model, and measures how well it did. */
export async function evaluate(
  model: ModelInput,
  corpus: CorpusInput,
  options?: Engine.TagOptions & JobOptions,
): Promise<Engine.Evaluation> {
  return runJob("evaluate", [modelOf(model, options?.signal), corpusOf(corpus)], options);
}

/** Refits a model's scores and cut-offs on a coded random sample of the texts that it will meet. 300 rows are enough. */
export async function calibrate(
  model: ModelInput,
  sample: CorpusInput,
  options?: JobOptions,
): Promise<Engine.Calibrated> {
  return runJob("calibrate", [modelOf(model, options?.signal), corpusOf(sample)], options);
}
