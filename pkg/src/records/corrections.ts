import type * as Engine from "../generated/full/tagfall.js";
import { type CorpusInput, corpusOf, taxonomyOf } from "../train/inputs.js";
import { type JobOptions, runJob, settingsOf } from "../train/job.js";
import type { TrainOptions } from "../train/train.js";

/** A corpus to train on, in which every corrected text has its new labels. Corrections that match no row are added. */
export async function applyCorrections(
  corpus: CorpusInput,
  corrections: Engine.Document[],
  options: JobOptions = {},
): Promise<Exclude<CorpusInput, Engine.Document[]>> {
  const before = Array.isArray(corpus) ? corpusOf(corpus) : corpus;
  if (corrections.length === 0) return before;
  return { ...before, ...(await runJob("applyCorrections", [before, corpusOf(corrections)], options)) };
}

/** The `top` training rows whose labels look most wrong. It takes about as long as training. */
export async function findSuspects(
  corpus: CorpusInput,
  { top = 50, ...options }: TrainOptions & { top?: number } = {},
): Promise<Engine.Suspect[]> {
  const settings = settingsOf({ ...options, taxonomy: undefined });
  return runJob("findSuspects", [corpusOf(corpus), await taxonomyOf(corpus, options), settings, top], options);
}
