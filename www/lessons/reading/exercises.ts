import { type Exercise, multipleChoice, numeric, shuffled } from "../../frame/exercises";
import { percent, plural, signed } from "../../frame/format";
import type { Studied } from "./state.svelte";

type Setter = (studied: Studied, seed: number) => Exercise | undefined;

const idf: Setter = ({ columns, distinctTexts }, seed) => {
  const column = shuffled(columns, seed).find(({ documents }) => documents > 1);
  if (!column) return undefined;
  return numeric({
    question: `What is the rarity of the term “${column.stem}”, to the nearest half?`,
    answer: column.idf,
    tolerance: 0.25,
    hint: "Count the documents that hold the term, and use the formula of chapter 2.",
    explanation: `It stands in ${column.documents} of ${distinctTexts} documents, which makes ${column.idf}.`,
  });
};

const nearest: Setter = ({ training, documents }, seed) => {
  const [index = 0] = shuffled([...training.keys()], seed);
  const others = training
    .map(({ text }, other) => ({ text, likeness: documents[index]?.similarities[other] ?? 0 }))
    .filter((_, other) => other !== index)
    .sort((a, b) => b.likeness - a.likeness);
  const [best] = others;
  if (!best) return undefined;
  const rivals = others.filter(({ likeness }) => likeness < best.likeness - 0.02).slice(0, 3);
  return multipleChoice({
    question: `To the machine, which of these is most like “${training[index]?.text}”?`,
    choices: shuffled([best, ...rivals], seed).map(({ text }) => text),
    answer: best.text,
    hint: "Look for shared terms, not shared meaning. Chapter 3 compares every pair.",
    explanation: `Their likeness is ${best.likeness.toFixed(2)}.`,
  });
};

const strongestVote: Setter = ({ columns, classifiers, tag }, seed) => {
  const votes = columns.map(({ stem }, index) => ({ stem, vote: classifiers.at(-1)?.weights[index] ?? 0 }));
  const [best] = shuffled(votes.toSorted((a, b) => b.vote - a.vote).slice(0, 6), seed);
  if (!best) return undefined;
  const rivals = shuffled(votes, seed).filter(({ vote }) => vote < best.vote - 0.15);
  return multipleChoice({
    question: `Once it has seen all the examples, which of these terms votes most strongly for “${tag}”?`,
    choices: shuffled([best, ...rivals.slice(0, 3)], seed).map(({ stem }) => stem),
    answer: best.stem,
    hint: "Play chapter 4 to its end. “As text” lists every vote.",
    explanation: `Its vote is ${signed(best.vote)}.`,
  });
};

function atThreshold(measure: "precision" | "recall"): Setter {
  return ({ cuts }, seed) => {
    const round = cuts.filter(({ threshold }) => Math.abs(threshold) <= 0.5 && Math.round(threshold * 100) % 10 === 0);
    const cut = shuffled(round, seed).filter(({ found }) => found > 0)[measure === "precision" ? 0 : 1];
    if (!cut) return undefined;
    const errors = measure === "precision" ? plural(cut.falseAlarms, "false alarm") : `${cut.missed} missed`;
    return numeric({
      question: `With the threshold at ${signed(cut.threshold, 1)}, what is the ${measure}, in per cent?`,
      answer: cut[measure] * 100,
      tolerance: 1,
      hint: "Set that threshold in chapter 5, and count the marks on each side.",
      explanation: `${cut.found} found and ${errors} make ${percent(cut[measure])}.`,
    });
  };
}

export function exercisesOn(studied: Studied, seed: number): Exercise[] {
  const setters = [idf, nearest, strongestVote, atThreshold("precision"), atThreshold("recall")];
  return setters.flatMap((set) => set(studied, seed) ?? []);
}
