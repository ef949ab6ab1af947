// Measuring a model that has learned from picked rows. They are the odd and the hard ones, so only a random sample will do.

import { TagfallError } from "tagfall";
import { calibrate, type Trained } from "tagfall/train";
import type { InWorker } from "../../task/job";
import { heldEncoder } from "../state/encoder";
import type { Correction } from "../state/history";

export const LEAST_SAMPLE = 30;

/** The model finds too few of the sample's labels, or has hardly any of them. */
function unlessTooEarly(error: unknown): undefined {
  if (!(error instanceof TagfallError && ["NOTHING_TO_LEARN", "BAD_TAXONOMY"].includes(error.code))) throw error;
}

/** The model with its scores and its estimate from the sample, or with no estimate if that is too small. */
export async function measuredOn(sample: Correction[], trained: Trained, inWorker: InWorker) {
  const { model, meaning, sizeCost } = trained.report;
  const options = { ...inWorker, encoder: model.encoder ? heldEncoder : undefined };
  const fitted =
    sample.length < LEAST_SAMPLE ? undefined : await calibrate(trained.bytes, sample, options).catch(unlessTooEarly);
  const report: Trained["report"] = {
    ...trained.report,
    model: fitted?.report.model ?? { ...model, calibrated: false },
    bytes: fitted?.report.bytes ?? trained.report.bytes,
    estimate: fitted && { evaluation: fitted.report.after, folds: 1, crossValidated: false, heldOutBy: "text" },
    meaning: meaning && { ...meaning, wordsAlone: undefined },
    sizeCost: sizeCost && { ...sizeCost, unlimitedAccuracy: undefined },
  };
  const { bytes, firstCutoff } = fitted ?? { bytes: trained.bytes, firstCutoff: 0.5 };
  return { ...trained, bytes, report, firstCutoff, sampled: fitted && sample.length };
}
