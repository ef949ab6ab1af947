import type { PlaneReduction } from "tagfall/train";
import { counted, percent, plural } from "../../../frame/format";

/** The stages of the second figure, in order. */
export const Stage = { points: 0, groups: 1, representatives: 2, machine: 3, support: 4, retrained: 5 };

export function countsOf({ groups, fates }: PlaneReduction) {
  return {
    points: fates.length,
    groups: groups.length,
    support: groups.filter(({ multiplier }) => multiplier > 0).length,
    keptGroups: groups.filter(({ kept }) => kept).length,
    kept: fates.filter((fate) => fate !== "dropped").length,
    rescued: fates.filter((fate) => fate === "lastExample").length,
  };
}

/** A heading, a count and a sentence for a stage. */
export function tellStage(reduced: PlaneReduction, stage: number): [string, string, string] {
  const { points, groups, support, keptGroups, kept, rescued } = countsOf(reduced);
  const rescue = rescued > 0 ? counted` ${rescued} more stay[s|], so that no class is lost.` : "";
  const told: [string, string, string][] = [
    ["The examples", plural(points, "point"), "Most lie far from the other class, and tell the SVM nothing."],
    ["Group them", plural(groups, "group"), "One pass puts each point with its near neighbours."],
    [
      "Keep one of each",
      plural(groups, "representative"),
      "Each takes the class that at least half of its group has. A tie is blue.",
    ],
    [
      "Train on those",
      plural(support, "support vector"),
      "Only the glowing representatives hold up this boundary. A larger glow is a larger multiplier.",
    ],
    [
      "Open the support groups",
      plural(kept, "point"),
      counted`${keptGroups} group[ is|s are] above the cut, and give[s|] back [its|their] points. The rest go.${rescue}`,
    ],
    [
      "Train again",
      `${plural(kept, "point")}, ${String(reduced.retrained.right)} of ${String(points)} right`,
      `From ${String(kept)} of the ${plural(points, "point")}, this boundary and the original (dotted) agree on ${percent(reduced.agreement, 1)} of the plane.`,
    ],
  ];
  return told[stage] ?? ["", "", ""];
}
