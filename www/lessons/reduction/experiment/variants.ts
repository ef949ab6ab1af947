// The classifiers that the paper tries, and the four training sets that it tries them on.

import type { KernelTrial, KernelVariant, Weighting } from "tagfall/train";

const polynomial = (degree: number, weighting: Weighting): KernelVariant => ({
  kernel: { kind: "polynomial", degree },
  weighting,
});
const gaussian = (width: number, weighting: Weighting): KernelVariant => ({
  kernel: { kind: "gaussian", width },
  weighting,
});

/** Its figures 1 and 2. */
export const SWEEPS = [
  {
    name: "Polynomial kernel",
    axis: "degree d",
    variants: [1, 2, 3, 4, 5].map((degree) => polynomial(degree, "nominal")),
  },
  {
    name: "Gaussian kernel",
    axis: "width C",
    variants: [1, 1.3, 1.8, 2.1, 3].map((width) => gaussian(width, "smart")),
  },
];
export type Sweep = (typeof SWEEPS)[number];

/** Its table 1. */
export const TIMED = [
  polynomial(2, "binary"),
  polynomial(1, "nominal"),
  polynomial(1, "smart"),
  gaussian(2.8, "binary"),
  gaussian(3, "smart"),
];

export const WEIGHTINGS = { binary: "binary", nominal: "nominal", smart: "SMART", frequency: "frequency" };

/** The kernel's own number. The engine holds it with fewer digits than JavaScript does. */
export function parameterOf({ kernel }: KernelVariant): number {
  return kernel.kind === "linear" ? 1 : kernel.kind === "gaussian" ? Number(kernel.width.toFixed(2)) : kernel.degree;
}

export function nameOf(variant: KernelVariant): string {
  const kernel = variant.kernel.kind === "gaussian" ? "Gaussian, C" : "Polynomial, d";
  return `${kernel}\u00a0=\u00a0${String(parameterOf(variant))}, ${WEIGHTINGS[variant.weighting]}`;
}

const named = [...SWEEPS.flatMap(({ variants }) => variants), ...TIMED].map((one) => [nameOf(one), one] as const);
export const VARIANTS = [...new Map(named).values()];

export const SETS = [
  { method: undefined, label: "Everything", colour: "var(--series-6)", mark: "dot" },
  { method: "mean", label: "Mean", colour: "var(--series-3)", mark: "square" },
  { method: "lvq", label: "LVQ", colour: "var(--series-1)", mark: "diamond" },
  { method: "random", label: "Random", colour: "var(--series-2)", mark: "ring" },
] as const;

/** One training set's results so far, in the order of the variants. */
export function trialsOf(trials: KernelTrial[], variants: KernelVariant[], method: KernelTrial["method"]) {
  const find = (variant: KernelVariant) =>
    trials.find((trial) => trial.method === method && nameOf(trial) === nameOf(variant));
  return variants.flatMap((variant) => find(variant) ?? []);
}
