// Drawing and pointing at rank-size curves. The work grows with the pixels, not with the labels.

import type { PowerLaw, RankedLabel } from "tagfall/train";
import { count } from "../frame/format";
import type { AxisSpec, Scale } from "./scales";

export interface RankSeries {
  /** Largest first, as the engine gives them. */
  points: readonly RankedLabel[];
  /** Tells it from the others in a tooltip. */
  name?: string;
  colour?: string;
  /** Is drawn as a line over the head, and the tail is dimmed. */
  fit?: PowerLaw;
  /** The last rank to draw. */
  end?: number;
  /** A thin line in place of dots. */
  faint?: boolean;
}

export interface Scales {
  x: Scale;
  y: Scale;
}

export const endOf = ({ points, end }: RankSeries) => end ?? points.length;
export const sizeAt = (points: readonly RankedLabel[], rank: number) => points[rank - 1]?.documents ?? 1;

/** A logarithmic axis of counts, with a tick at each power of ten. */
export function countAxis(label: string, least: number, most: number): AxisSpec {
  const top = Math.max(10, most);
  const ticks = Array.from({ length: Math.floor(Math.log10(top)) + 1 }, (_, power) => 10 ** power);
  return { label, domain: [least, top], log: true, ticks, format: count };
}

/** The ranks from `first` to `last`, less those within a pixel of the one before. */
function* visibleRanks(x: Scale, first: number, last: number): Generator<number> {
  for (let rank = first; rank < last; rank = Math.max(rank + 1, Math.floor(x.invert(x(rank) + 1)))) yield rank;
  if (first <= last) yield last;
}

/** A path through a stretch of a curve. As "dots" it needs round line caps. */
export function trace(
  points: readonly RankedLabel[],
  { x, y }: Scales,
  [first, last]: [number, number],
  look: "dots" | "line",
): string {
  const places = [...visibleRanks(x, first, last)].map(
    (rank) => `${x(rank).toFixed(1)} ${y(sizeAt(points, rank)).toFixed(1)}`,
  );
  return look === "dots" ? places.map((place) => `M${place}h0`).join("") : `M${places.join("L")}h0`;
}

/** The line `size = start / rank^slope`, from rank 1 to `last`. */
export function powerLine({ x, y }: Scales, start: number, slope: number, last: number): string {
  return `M${x(1)} ${y(start)}L${x(last)} ${y(start / last ** slope)}`;
}

/** The point of any series that is nearest to a place, given in the data's units. */
export function nearest(all: readonly RankSeries[], { x, y }: Scales, at: { x: number; y: number }) {
  const candidates = all.map((series) => {
    const rank = Math.max(1, Math.min(endOf(series), Math.round(at.x)));
    return { series, rank, distance: Math.hypot(x(rank) - x(at.x), y(sizeAt(series.points, rank)) - y(at.y)) };
  });
  return candidates.sort((a, b) => a.distance - b.distance)[0];
}
