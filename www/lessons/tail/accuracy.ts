// What the bars of accuracy rest on, and what they show.

import type { Stretch } from "tagfall/train";
import { count, counted, percent } from "../../frame/format";

type Measure = "recall" | "precision" | "f1";

/** With fewer, chance alone can move a bar by some twenty points. */
export const FEW_CASES = 30;

export const labelsIn = ({ firstRank, lastRank }: Stretch) => lastRank - firstRank + 1;
export const sizesIn = ({ fewest, most }: Stretch) =>
  fewest === most ? count(most) : `${count(fewest)}–${count(most)}`;
/** The true labels, or for precision the tags given, that a bar is measured on. */
export const casesIn = ({ given, truths }: Stretch, measure: Measure) => (measure === "precision" ? given : truths);
/** A share of nothing is no measurement. */
export const scoreIn = (stretch: Stretch, measure: Measure) =>
  casesIn(stretch, measure) > 0 ? stretch.scores[measure] : undefined;
export const inWords = (score?: number) => (score === undefined ? "–" : percent(score));

export function tellScore(stretch: Stretch, measure: Measure): string {
  return counted`${inWords(scoreIn(stretch, measure))} on ${casesIn(stretch, measure)} case[|s]`;
}

/** Compares the head with the last stretch that has enough cases to go by. */
export function tellAccuracy(stretches: Stretch[], { value, label }: { value: Measure; label: string }): string {
  if (stretches.length === 0) return "";
  const sound = stretches.filter((stretch) => casesIn(stretch, value) >= FEW_CASES);
  const pale = stretches.filter((stretch) => casesIn(stretch, value) > 0).length - sound.length;
  const tell = (stretch: Stretch) =>
    `${inWords(scoreIn(stretch, value))} for labels with ${sizesIn(stretch)} ${stretch.most === 1 ? "example" : "examples"}`;
  const ends = [...new Set([sound[0], sound.at(-1)])].flatMap((stretch) => (stretch ? tell(stretch) : []));
  return [
    ...(ends.length > 0 ? [`${label} is ${ends.join(", and ")}.`] : []),
    ...(pale > 0 ? [counted`${pale} pale bar[|s] rest[s|] on under ${FEW_CASES} cases, too few to go by.`] : []),
  ].join(" ");
}
