import { type Exercise, multipleChoice, numeric, shuffled } from "../../frame/exercises";
import { count, percent } from "../../frame/format";
import { betaOf } from "./facts";
import type { Survey } from "./jobs";

type Setter = (survey: Survey, seed: number) => Exercise | undefined;

const sizeOfLabel: Setter = ({ overall: { points } }, seed) => {
  const [label] = shuffled(points.slice(0, 200), seed);
  if (!label) return undefined;
  return numeric({
    question: `How many training documents have the label “${label.name}”?`,
    answer: label.documents,
    hint: "Chapter 1 can find a label by its name.",
    explanation: `It has ${count(label.documents)}, which puts it at rank ${points.indexOf(label) + 1}.`,
  });
};

const slopeAtCut: Setter = ({ fits }, seed) => {
  const [cut = 0] = shuffled([40, 50, 60, 70, 75, 80, 90, 95, 100], seed);
  const fit = fits.get(cut);
  if (fit?.beta === undefined) return undefined;
  return numeric({
    question: `What is β when the head holds ${cut}% of the data? Give two decimals.`,
    answer: fit.beta,
    tolerance: 0.01,
    hint: "Move the cut in chapter 2.",
    explanation: `The line through the ${count(fit.head)} largest labels has β = ${betaOf(fit)}.`,
  });
};

const prediction: Setter = ({ overall: { alpha, beta, head, points } }, seed) => {
  const rank = shuffled([3, 5, 8, 12, 20, 30, 50, 80, 120], seed).find((rank) => rank <= head);
  if (!rank || alpha === undefined || beta === undefined) return undefined;
  const answer = alpha / rank ** beta;
  return numeric({
    question: `A power law has α = ${count(alpha)} and β = ${beta.toFixed(2)}. How many documents does it predict at rank ${rank}?`,
    answer,
    tolerance: Math.max(1, 0.04 * answer),
    hint: "Divide α by the rank to the power of β.",
    explanation: `It predicts about ${count(answer)}. The real label there has ${count(points[rank - 1]?.documents ?? 0)}.`,
  });
};

const shareOfLabels: Setter = ({ fits }, seed) => {
  const [cut = 0] = shuffled([50, 60, 70, 80, 90], seed + 1);
  const fit = fits.get(cut);
  if (!fit) return undefined;
  return numeric({
    question: `What percentage of the labels is enough to hold ${cut}% of the data?`,
    answer: (100 * fit.head) / fit.labels,
    tolerance: 1,
    hint: "Chapter 2 counts the labels in the head, and chapter 1 counts them all.",
    explanation: `${count(fit.head)} of ${count(fit.labels)} labels are ${percent(fit.head / fit.labels)}.`,
  });
};

const verdictOnLevel: Setter = ({ levels }, seed) => {
  const [curve] = shuffled(levels, seed);
  if (!curve) return undefined;
  const answers = {
    "power-law": "Yes",
    "no-power-law": "No: the curve bends",
    even: "No: the sizes are about even",
    "too-few": "There are too few branches to say",
  };
  return multipleChoice({
    question: `Do the branches at level ${curve.level} follow a power law?`,
    choices: Object.values(answers),
    answer: answers[curve.verdict],
    hint: "Pick that level in chapter 3, and compare its dots with its line.",
    explanation: `The fit rests on ${count(curve.head)} of its ${count(curve.labels)} branches: ${curve.verdictText}.`,
  });
};

export function exercisesOn(survey: Survey, seed: number): Exercise[] {
  return [sizeOfLabel, slopeAtCut, prediction, shareOfLabels, verdictOnLevel].flatMap((set) => set(survey, seed) ?? []);
}
