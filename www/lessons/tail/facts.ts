// What the figures, the prose and the exercises all say about a curve.

import type { Curve, PowerLaw } from "tagfall/train";

/** The shares of the data, in per cent, that the head can be cut at. */
export const CUTS = { min: 10, usual: 85, max: 100 };
/** A label with fewer documents than this is rare. */
export const RARE = 10;

export const UNIFORM = { label: "Uniform: β = 0", colour: "var(--series-4)", mark: "line" } as const;
export const ZIPF = { label: "Zipf: β = 1", colour: "var(--series-6)", mark: "dashed" } as const;

export const rareLabels = ({ points }: Curve) => points.filter(({ documents }) => documents < RARE).length;
export const singletons = ({ points }: Curve) => points.filter(({ documents }) => documents === 1).length;

export const betaOf = (fit?: PowerLaw) => fit?.beta?.toFixed(2) ?? "–";
export const r2Of = (fit?: PowerLaw) => fit?.r2?.toFixed(3) ?? "–";

/** The label in the middle of the list. */
export const middleRank = ({ labels }: Curve) => Math.floor(labels / 2) + 1;
/** The first figure keeps that label's size back until this step, so that a class can guess it. */
export const MIDDLE_SHOWN = 2;

export const fitRow = ({ labels, head, alpha, beta, r2, verdict }: PowerLaw) => ({
  labels,
  head,
  alpha,
  beta,
  r2,
  verdict,
});

/** A curve's dots, each with the height there of a fitted line, and of the two simpler laws if those are drawn. */
export function dotRows(curve: Curve, fit?: PowerLaw, hasReferences = false) {
  const start = curve.alpha ?? curve.points[0]?.documents ?? 0;
  return curve.points.map((point, index) => {
    const rank = index + 1;
    const fitted = fit?.alpha !== undefined &&
      fit.beta !== undefined &&
      rank <= fit.head && { fitted: fit.alpha / rank ** fit.beta };
    return {
      rank,
      ...point,
      ...fitted,
      ...(hasReferences && { uniform: curve.pairs / curve.labels, zipf: start / rank }),
    };
  });
}
