// Looks up, in the engine's list of moves, how things stood after some of them.

import type { Kernel, Place } from "tagfall/train";
import { apart } from "../../../frame/format";
import type { Plane } from "../jobs";

export type Method = "mean" | "lvq";

export const METHOD_NAMES = { mean: "Mean", lvq: "LVQ" };
export const KERNELS = {
  straight: { kind: "polynomial", degree: 1 },
  curved: { kind: "gaussian", width: 2.8 },
} satisfies Record<string, Kernel>;

export const classColour = (positive: boolean) => (positive ? "var(--series-1)" : "var(--series-2)");
export const spell = ([x, y]: Place) => `(${x.toFixed(2)}, ${y.toFixed(2)})`;

/** The groups once `count` points have come. */
export function groupsAt(plane: Plane, method: Method, count: number): { at: Place; members: number[] }[] {
  const groups: { at: Place; members: number[] }[] = [];
  plane[method].moves.slice(0, count).forEach(({ group, to }, index) => {
    groups[group] = { at: to, members: [...(groups[group]?.members ?? []), index] };
  });
  return groups;
}

/** What happened to the point that came as number `count`. */
export function arrivalAt(plane: Plane, method: Method, count: number) {
  const [move, point] = [plane[method].moves[count - 1], plane.points[count - 1]];
  if (!move || !point) return undefined;
  const before = groupsAt(plane, method, count - 1);
  const rival = move.nearest && before[move.nearest.group];
  return {
    ...move,
    point,
    nearest: move.nearest && rival && { distance: move.nearest.distance, at: rival.at },
    /** The size of its group, now that it is in. */
    members: (before[move.group]?.members.length ?? 0) + 1,
  };
}

export function tellArrival(plane: Plane, method: Method, count: number): string {
  const arrival = arrivalAt(plane, method, count);
  if (!arrival) return "No point has come yet.";
  if (!arrival.nearest) return "The first point opens the first group.";
  const away = `The nearest representative is ${apart(arrival.nearest.distance, plane.distance)[0]} away`;
  if (arrival.opened) return `${away}: too far, so a new group opens.`;
  const part = method === "mean" ? `1/${String(arrival.members)}` : plane.rate.toFixed(2);
  return `${away}: the point joins, and pulls it ${part} of the way.`;
}
