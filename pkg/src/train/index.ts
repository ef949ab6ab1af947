export { TagfallError } from "../error.js";
export type * from "../generated/full/tagfall.js";
export { type CorporaOptions, previewFile, readCorpora } from "./gather.js";
export type { CorpusInput, TaxonomyInput, TaxonomyRow } from "./inputs.js";
export type { JobOptions } from "./job.js";
export { readCorpus, readTaxonomy } from "./read.js";
export {
  compareReductions,
  excerpt,
  largestLabels,
  mapDocuments,
  reduce,
  type Reduced,
  type ReduceOptions,
  reducePoints,
  traceReduction,
} from "./reduce.js";
export { evaluate, train, type TrainOptions } from "./train.js";
export {
  accuracyAlongCurve,
  curves,
  type FitOptions,
  fitPowerLaw,
  forecast,
  type ForecastOptions,
  forecastOutline,
  forecastTraining,
  outlineCosts,
  paperExample,
} from "./scaling.js";
