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

export const rowsOf = ({ points }: Curve) => points.map((point, index) => ({ rank: index + 1, ...point }));
