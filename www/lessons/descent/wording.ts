// What a trace says, in sentences.

import { sum } from "d3-array";
import type { Fate } from "tagfall/teach";
import { percent, plural } from "../../frame/format";
import { type Scene, type Scored, titleOf } from "./picture";

export function atLevel({ scored }: Scene, level: number): Scored[] {
  return [...scored.values()].filter((branch) => branch.level === level);
}

/** Rounded down, so that it never reaches 100% while a branch is open. */
function tellSaving(scene: Scene): string {
  const cut = [...scene.scored.values()].filter(({ level, kept, leaf }) => level <= scene.step && !kept && !leaf);
  const spared = Math.floor((100 * sum(cut, ({ labels }) => labels)) / sum(atLevel(scene, 1), ({ labels }) => labels));
  return spared > 0 ? ` The cuts so far spare ${spared}% of the tree’s leaves from being asked.` : "";
}

export function tellStep(scene: Scene): string {
  const { trace, step } = scene;
  if (trace.steps.length === 0) return "The model knows nothing in this text, so it has nowhere to fall.";
  if (step === 0) return "The text waits at the root. Every label is still possible.";
  if (step > trace.steps.length) {
    const [best] = trace.tags;
    if (!best) return "Every branch said no, and the text got no tag.";
    return `The labels that were reached are ranked. The best is “${best.name}”, ${percent(best.score)} likely.`;
  }
  const children = atLevel(scene, step);
  const kept = children.filter(({ kept, leaf }) => kept && !leaf).length;
  const reached = children.filter(({ kept, leaf }) => kept && leaf).length;
  const outcomes = [
    `${plural(kept, "branch", "branches")} kept`,
    `${children.length - kept - reached} cut`,
    ...(reached > 0 ? [`${plural(reached, "label")} reached`] : []),
  ];
  return `Level ${step}: ${plural(children.length, "child", "children")} scored, ${outcomes.join(", ")}.${tellSaving(scene)}`;
}

export function tellFate({ ending, route, lostAt }: Fate): string {
  const level = route.findIndex(({ node }) => node === lostAt);
  const lost = route[level];
  if (lost) return `Lost at level ${level + 1}, where “${titleOf(lost)}” was cut.`;
  if (ending === "given") return "Found: it is among the best tags.";
  if (ending === "outranked") return "Reached, but other labels scored better.";
  return ending === "unknown" ? "The model lacks this label, so it could not be found." : "The text never set out.";
}
