// The cut-off, and the test that says what it is worth.

import type { Cutoff } from "tagfall/train";
import { type Calibration, keyOf, type Project } from "./project";

export const cutoffOf = ({ cutoff, model }: Project): number => cutoff ?? model?.firstCutoff ?? 0;

/** How the test records fared at a cut-off, if any reached it. */
export const atCutoff = (cutoffs: Cutoff[], wanted: number): Cutoff | undefined =>
  cutoffs.find(({ cutoff, documents }) => documents > 0 && Math.abs(cutoff - wanted) < 0.01);

/** What a calibration holds for. */
export const subjectOf = ({ model, records }: Project) => keyOf([model?.file, records]);

/** The calibration of this very model on this very file, if there is one. */
export const calibrationOf = (project: Project): Calibration | undefined =>
  project.calibration?.subject === subjectOf(project) ? project.calibration : undefined;
