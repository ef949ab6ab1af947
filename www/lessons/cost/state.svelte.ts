import type { Outline, OutlineCosts, PaperCase } from "tagfall/train";
import { decimal, integer, oneOf, urlSettings } from "../../frame/settings.svelte";

/** Costs are relative, so this only caps the labels of the flat alternative. */
const DOCUMENTS = 1_000_000;

export const RANGES = {
  b: { min: 2, max: 20 },
  h: { min: 1, max: 10 },
  beta: { min: 0, max: 2, step: 0.01 },
  c: { min: 1, max: 2.5, step: 0.05 },
};

export function costSettings() {
  return urlSettings({
    b: integer(6, RANGES.b.min, RANGES.b.max),
    h: integer(5, RANGES.h.min, RANGES.h.max),
    beta: decimal(0.8, RANGES.beta.min, RANGES.beta.max),
    c: decimal(1.2, RANGES.c.min, RANGES.c.max),
    allocation: oneOf("binary", "m-way"),
    /** The labels of the flat alternative, or 0 for every leaf. */
    labels: integer(0, 0, DOCUMENTS),
    case: oneOf("svm", "llsf"),
    branches: integer(3, 1, 20),
    moreLabels: integer(10, 1, 100),
    moreDocuments: integer(10, 1, 100),
    learner: oneOf("svm", "logistic", "ridge", "llsf", "knn"),
    size: oneOf("5000", "2000", "10000"),
  });
}

export type Settings = ReturnType<typeof costSettings>;

/** An outline with its costs under each allocation. */
export interface Costed {
  outline: Outline;
  binary: OutlineCosts;
  "m-way": OutlineCosts;
}

export function outlineOf({ b, h, beta, c, labels }: Settings): Outline {
  return { branching: b, depth: h, beta, exponent: c, documents: DOCUMENTS, ...(labels > 0 && { labels }) };
}

function settingsFor({ outline, allocation }: PaperCase) {
  const { branching: b, depth: h, beta, exponent: c, labels = 0 } = outline;
  return { b, h, beta, c, labels, allocation };
}

export function adopt(settings: Settings, paperCase: PaperCase): void {
  Object.assign(settings, settingsFor(paperCase));
}

export function isSetTo(settings: Settings, paperCase: PaperCase): boolean {
  return Object.entries(settingsFor(paperCase)).every(([name, value]) => settings[name as keyof Settings] === value);
}
