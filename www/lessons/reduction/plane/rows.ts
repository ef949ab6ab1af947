// What the two figures in the plane save as CSV.

import type { PlanePoint, PlaneReduction } from "tagfall/train";
import { parts, type Row } from "../../../frame/download";
import type { Plane } from "../jobs";
import { SIDE } from "./points";
import { countsOf } from "./stages";

const placeOf = ({ at: [x, y], positive }: PlanePoint) => ({ x, y, class: positive ? "blue" : "orange" });

/** Each point under each method, with what it did if it is among the first `count`. */
export function arrivalRows(plane: Plane, count: number): Row[] {
  return (["mean", "lvq"] as const).flatMap((method) =>
    plane.points.map((point, index) => {
      const move = index < count ? plane[method].moves[index] : undefined;
      const arrival = move && {
        distance: move.nearest?.distance,
        action: move.opened ? "opens" : "joins",
        group: move.group + 1,
        "representative x": move.to[0],
        "representative y": move.to[1],
      };
      return { method, point: index + 1, ...placeOf(point), ...(arrival ?? { action: "waits" }) };
    }),
  );
}

export function supportRows(points: PlanePoint[], reduced: PlaneReduction): Row[] {
  const { groups, fates, moves, original, selecting, retrained, agreement } = reduced;
  const totals = {
    ...countsOf(reduced),
    "original right": original.right,
    "retrained right": retrained.right,
    agreement,
  };
  const samples = Math.sqrt(original.values.length);
  const place = (at: number) => (SIDE * at) / (samples - 1);
  return parts({
    group: groups.map(({ members, multiplier, margin, kept, ...representative }, index) => {
      return { group: index + 1, ...placeOf(representative), points: members.length, multiplier, margin, kept };
    }),
    total: Object.entries(totals).map(([name, value]) => ({ name, value })),
    point: points.map((point, index) => {
      return { group: (moves[index]?.group ?? 0) + 1, ...placeOf(point), kept: fates[index] !== "dropped" };
    }),
    // A boundary runs where its SVM's value is 0.
    "SVM values": original.values.map((value, at) => {
      const [x, y] = [place(at % samples), place(Math.floor(at / samples))];
      return { x, y, original: value, selecting: selecting.values[at], retrained: retrained.values[at] };
    }),
  });
}
