import type * as Engine from "../generated/full/tagfall.js";
import { defined } from "../options.js";
import { bytesOf, type FileSource } from "../source.js";
import { type CorpusInput, corpusOf, type TaxonomyInput, taxonomyOf } from "./inputs.js";
import { type JobOptions, runJob, settingsOf } from "./job.js";

export interface FitOptions extends JobOptions {
  /** The share of the document-label pairs that the fitted head holds: 0.85 by default. */
  head?: number;
}

export interface ForecastOptions extends Engine.Settings, JobOptions<Engine.PilotProgress> {
  taxonomy?: TaxonomyInput;
  /** About how long the pilot runs may take, for each shape: 10 by default. */
  pilotSeconds?: number;
}

/** Ranks labels by their number of documents, overall and at each level of a taxonomy, and fits power laws. */
export async function curves(
  corpus: CorpusInput,
  options: FitOptions & { taxonomy?: TaxonomyInput } = {},
): Promise<Engine.Curves> {
  return runJob("curves", [corpusOf(corpus), await taxonomyOf(corpus, options), options.head], options);
}

/** Fits a power law to whole numbers of documents, in any order. */
export async function fitPowerLaw(sizes: Iterable<number>, options: FitOptions = {}): Promise<Engine.PowerLaw> {
  return runJob("fitPowerLaw", [Uint32Array.from(sizes), options.head], options);
}

/** Measures a model on labelled documents, for each stretch of its labels from the largest to the smallest. */
export async function accuracyAlongCurve(
  model: FileSource,
  corpus: CorpusInput,
  options: Engine.TagOptions & JobOptions = {},
): Promise<Engine.Stretch[]> {
  const bytes = await bytesOf(model, options.signal);
  return runJob("accuracyAlongCurve", [bytes, corpusOf(corpus), settingsOf(options)], options);
}

async function pilotArguments(corpus: CorpusInput, options: ForecastOptions) {
  const settings = settingsOf({ ...options, taxonomy: undefined, pilotSeconds: undefined });
  return [corpusOf(corpus), await taxonomyOf(corpus, options), settings, options.pilotSeconds] as const;
}

/** Times a few small runs, and predicts the seconds to train and to tag on this device: flat, and with a tree. */
export async function forecast(corpus: CorpusInput, options: ForecastOptions = {}): Promise<Engine.Comparison> {
  return runJob("forecast", [...(await pilotArguments(corpus, options))], options);
}

/** Like `forecast`, for the one shape that `train` would use with the same options. */
export async function forecastTraining(corpus: CorpusInput, options: ForecastOptions = {}): Promise<Engine.Forecast> {
  return runJob("forecastTraining", [...(await pilotArguments(corpus, options))], options);
}

/** Like `forecast`, for a taxonomy and documents that do not exist yet. */
export async function forecastOutline(
  outline: Engine.Outline,
  options: Engine.Settings & JobOptions = {},
): Promise<Engine.OutlineForecast> {
  return runJob("forecastOutline", [defined(outline), settingsOf(options)], options);
}

/** What an outline costs to train, level by level, where 1 is one classifier on all documents. It times nothing. */
export async function outlineCosts(
  outline: Engine.Outline,
  options: { allocation?: Engine.Allocation } & JobOptions = {},
): Promise<Engine.OutlineCosts> {
  return runJob("outlineCosts", [defined(outline), options.allocation ?? "binary"], options);
}

/** Yang, Zhang and Kisiel's worked example on OHSUMED: the figures that they print, and the right ones. */
export async function paperExample(options: JobOptions = {}): Promise<Engine.PaperExample> {
  return runJob("paperExample", [], options);
}
