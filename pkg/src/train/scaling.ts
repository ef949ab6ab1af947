import type * as Engine from "../generated/full/tagfall.js";
import { type CorpusInput, corpusOf, labelled, type TaxonomyOption } from "../held/corpus.js";
import { type ModelInput, modelOf } from "../held/model.js";
import { defined } from "../options.js";
import { runJob } from "../session/job.js";
import type { JobOptions } from "../session/session.js";

export interface FitOptions extends JobOptions {
  /** The share of the document-label pairs that the fitted head holds: 0.85 by default. */
  head?: number;
}

export interface ForecastOptions extends Engine.Settings, JobOptions<Engine.PilotProgress>, TaxonomyOption {
  /** About how long the pilot runs may take, for each shape: 10 by default. */
  pilotSeconds?: number;
}

/** Ranks labels by their number of documents, overall and at each level of a taxonomy, and fits power laws. */
export async function curves(corpus: CorpusInput, options: FitOptions & TaxonomyOption = {}): Promise<Engine.Curves> {
  const [data, rest] = labelled(corpus, options);
  return runJob("curves", [data], rest);
}

/** Fits a power law to whole numbers of documents, in any order. */
export async function fitPowerLaw(sizes: Iterable<number>, options: FitOptions = {}): Promise<Engine.PowerLaw> {
  return runJob("fitPowerLaw", [Uint32Array.from(sizes)], options);
}

/** Measures a model on labelled documents, for each stretch of its labels from the largest to the smallest. */
export async function accuracyAlongCurve(
  model: ModelInput,
  corpus: CorpusInput,
  options: Engine.TagOptions & JobOptions = {},
): Promise<Engine.Stretch[]> {
  return runJob("accuracyAlongCurve", [modelOf(model, options.signal), corpusOf(corpus)], options);
}

/** Times a few small runs, and predicts the seconds to train and to tag on this device: flat, and with a tree. */
export async function forecast(corpus: CorpusInput, options: ForecastOptions = {}): Promise<Engine.Comparison> {
  const [data, rest] = labelled(corpus, options);
  return runJob("forecast", [data], rest);
}

/** Like `forecast`, for the one shape that `train` would use with the same options. */
export async function forecastTraining(corpus: CorpusInput, options: ForecastOptions = {}): Promise<Engine.Forecast> {
  const [data, rest] = labelled(corpus, options);
  return runJob("forecastTraining", [data], rest);
}

/** Like `forecast`, for a taxonomy and documents that do not exist yet. */
export async function forecastOutline(
  outline: Engine.Outline,
  options: Engine.Settings & JobOptions = {},
): Promise<Engine.OutlineForecast> {
  return runJob("forecastOutline", [defined(outline)], options);
}

/** What an outline costs to train, level by level, where 1 is one classifier on all documents. It times nothing. */
export async function outlineCosts(
  outline: Engine.Outline,
  options: { allocation?: Engine.Allocation } & JobOptions = {},
): Promise<Engine.OutlineCosts> {
  return runJob("outlineCosts", [defined(outline)], options);
}

/** Yang, Zhang and Kisiel's worked example on OHSUMED: the figures that they print, and the right ones. */
export async function paperExample(options: JobOptions = {}): Promise<Engine.PaperExample> {
  return runJob("paperExample", [], options);
}
