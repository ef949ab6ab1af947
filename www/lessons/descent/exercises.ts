import { greatest } from "d3-array";
import type { PlainDocument } from "../../data/splits";
import { type Exercise, multipleChoice, numeric, shuffled } from "../../frame/exercises";
import { count, percent, signed } from "../../frame/format";
import type { Question, Trace } from "./jobs";
import { pathTo, scoredNodes } from "./picture";
import { tellFate } from "./wording";

/** Asks the engine about a text. The beam is 3 unless told. */
export type Ask = (question: Pick<Question, "text"> & Partial<Question>) => Promise<Trace>;

/** Sets an exercise on a test document, if that document suits it. */
type Setter = (document: PlainDocument, ask: Ask, number: number) => Promise<Exercise | undefined>;

const MOST_TRIES = 40;

const pathScore: Setter = async ({ text }, ask) => {
  const trace = await ask({ text });
  const path = pathTo(trace.tags[0]?.node, scoredNodes(trace)).slice(0, 3);
  const end = path.at(-1);
  if (!end || path.filter(({ score }) => score < 0.95).length < 2) return undefined;
  const scores = path.map(({ title, score }) => `${score.toFixed(2)} at “${title}”`);
  return numeric({
    question: `A text scores ${scores.join(", then ")}. What is its path score there?`,
    answer: end.pathScore,
    tolerance: 0.015,
    hint: "Chapter 1 shows how the scores along a path are combined.",
    explanation: `Their product is ${end.pathScore.toFixed(2)}.`,
  });
};

const classifiersRun: Setter = async ({ text }, ask, number) => {
  const trace = await ask({ text, beam: 2 });
  if (trace.classifiersRun === 0) return undefined;
  return numeric({
    question: `How many classifiers run for test document ${number}, with a beam of 2?`,
    answer: trace.classifiersRun,
    hint: "Open that document in chapter 5, set the beam, and read the counter at the last step.",
    explanation: `That is ${percent(trace.classifiersRun / trace.flatClassifiers, 1)} of flat's ${count(trace.flatClassifiers)}.`,
  });
};

const weightiestWord: Setter = async ({ text }, ask, number) => {
  const [best] = (await ask({ text })).tags;
  const { words, arithmetic } = await ask({ text, node: best?.node });
  const shares = words.map((word, index) => ({ word: word.text, share: arithmetic?.shares[index] ?? 0 }));
  const top = greatest(shares, ({ share }) => share);
  const rivals = new Set(shares.filter(({ share }) => share < (top?.share ?? 0) - 0.05).map(({ word }) => word));
  if (!best || !top || top.share <= 0 || rivals.size < 2) return undefined;
  return multipleChoice({
    question: `With a beam of 3, test document ${number} gets “${best.name}”. Which word adds most to that tag's own margin?`,
    choices: shuffled([...new Set([top.word, ...rivals])].slice(0, 4), number),
    answer: top.word,
    hint: "Open that document in chapter 5, and choose the tag in the tree.",
    explanation: `It adds ${signed(top.share)}.`,
  });
};

const levelOfLoss: Setter = async ({ text, labels }, ask, number) => {
  const lost = (await ask({ text, labels, beam: 1 })).fates.find(({ ending }) => ending === "cut");
  if (!lost) return undefined;
  return numeric({
    question: `With a beam of 1, at which level does test document ${number} lose its true label “${lost.name}”?`,
    answer: lost.route.findIndex(({ node }) => node === lost.lostAt) + 1,
    hint: "Open that document in chapter 5, set the beam, and follow the label.",
    explanation: tellFate(lost),
  });
};

const writeAText: Setter = async ({ text, labels }, ask) => {
  const [goal] = (await ask({ text })).tags;
  if (!goal || !labels?.includes(goal.id)) return undefined;
  const wordsOf = ({ words }: Trace) => words.map((word) => word.text.toLowerCase());
  const banned = wordsOf(await ask({ text: goal.name })).filter((word) => word.length > 3);
  return {
    question: `Write a text whose best tag, with a beam of 3, is “${goal.name}”. Do not use the words of that name.`,
    async check(answer) {
      const trace = await ask({ text: answer, labels: [goal.id] });
      const used = wordsOf(trace).find((word) => banned.includes(word));
      if (used) return { correct: false, comment: `“${used}” is a word of the name.` };
      const [best] = trace.tags;
      const comment = best
        ? `Your text's best tag is “${best.name}”, ${percent(best.score)} likely.`
        : "It gets no tag.";
      return { correct: best?.id === goal.id, comment };
    },
  };
};

export async function exercisesOn(tests: PlainDocument[], ask: Ask, seed: number): Promise<Exercise[]> {
  const exercises: Exercise[] = [];
  for (const [place, set] of [pathScore, classifiersRun, weightiestWord, levelOfLoss, writeAText].entries()) {
    for (const [index, document] of shuffled([...tests.entries()], seed * 10 + place).slice(0, MOST_TRIES)) {
      const exercise = await set(document, ask, index + 1);
      if (!exercise) continue;
      exercises.push(exercise);
      break;
    }
  }
  return exercises;
}
