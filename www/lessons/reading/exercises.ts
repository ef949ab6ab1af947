import { choicesOf, type Exercise, multipleChoice, numeric } from "../../exercises/exercise";
import type { Sheets } from "../../exercises/sheet";
import { percent, plural, signed } from "../../frame/format";
import { shuffled } from "../../frame/shuffled";
import { kitchenAndGarden, parseDocuments, printDocuments } from "./documents";
import { jobs } from "./jobs";
import type { Studied } from "./state.svelte";

type Setter = (studied: Studied, seed: number) => Exercise | undefined;

const idf: Setter = ({ columns, distinctTexts }, seed) => {
  const drawn = shuffled(columns, seed);
  const column = drawn.find(({ documents }) => documents > 1) ?? drawn[0];
  if (!column) return undefined;
  return numeric({
    topic: "A term’s rarity",
    question: `What is the rarity of the term “${column.stem}”, to the nearest half?`,
    answer: column.idf,
    step: 0.5,
    hint: "Count the documents that hold the term, and use the formula of chapter 2.",
    explanation: `It stands in ${column.documents} of ${plural(distinctTexts, "document")}, which makes ${column.idf}.`,
  });
};

const nearest: Setter = ({ training, documents }, seed) => {
  for (const index of shuffled([...training.keys()], seed)) {
    const [best, ...others] = training
      .map(({ text }, other) => ({ text, likeness: documents[index]?.similarities[other] ?? 0 }))
      .filter((_, other) => other !== index)
      .sort((a, b) => b.likeness - a.likeness);
    if (!best) continue;
    const rivals = others.filter(({ likeness }) => likeness < best.likeness - 0.02).map(({ text }) => text);
    const choices = choicesOf(best.text, rivals);
    if (!choices) continue;
    return multipleChoice({
      topic: "The nearest document",
      question: `To the machine, which of these is most like “${training[index]?.text}”?`,
      choices: shuffled(choices, seed),
      answer: best.text,
      hint: "Look for shared terms, not shared meaning. Chapter 3 compares every pair.",
      explanation: `Their likeness is ${best.likeness.toFixed(2)}.`,
    });
  }
  return undefined;
};

const strongestVote: Setter = ({ columns, classifiers, tag }, seed) => {
  const votes = columns.map(({ stem }, index) => ({ stem, vote: classifiers.at(-1)?.weights[index] ?? 0 }));
  const [best] = shuffled(votes.toSorted((a, b) => b.vote - a.vote).slice(0, 6), seed);
  if (!best) return undefined;
  const rivals = shuffled(votes, seed).filter(({ vote }) => vote < best.vote - 0.15);
  const choices = choicesOf(
    best.stem,
    rivals.map(({ stem }) => stem),
  );
  if (!choices) return undefined;
  return multipleChoice({
    topic: "The strongest vote",
    question: `Once it has seen all the examples, which of these terms votes most strongly for “${tag}”?`,
    choices: shuffled(choices, seed),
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
      topic: `The ${measure} at a threshold`,
      question: `With the threshold at ${signed(cut.threshold, 1)}, what is the ${measure}, in per cent?`,
      answer: (100 * cut.found) / (cut.found + (measure === "precision" ? cut.falseAlarms : cut.missed)),
      step: 1,
      hint: "Set that threshold in chapter 5, and count the marks on each side.",
      explanation: `${cut.found} found and ${errors} make ${percent(cut[measure])}.`,
    });
  };
}

const SETTERS = [idf, nearest, strongestVote, atThreshold("precision"), atThreshold("recall")];

export const sheets: Sheets = {
  usualData: "",

  settingsIn: (link) => ({
    stems: String(link("stems") !== "false"),
    stop: String(link("stop") === "true"),
    documents: printDocuments(parseDocuments(link("documents") ?? "")),
  }),

  describe: ({ dataSet, settings }) => [
    ...(dataSet ? [] : ["Kitchen and garden"]),
    ...(settings.documents ? ["rewritten"] : []),
    ...(settings.stems === "true" ? [] : ["without stems"]),
    ...(settings.stop === "true" ? ["with a stop list"] : []),
  ],

  async prepare({ dataSet, settings: { documents = "", stems, stop } }, inWorker) {
    const shelf = dataSet ? await jobs.pickDocuments(dataSet, inWorker) : kitchenAndGarden;
    const training = parseDocuments(documents) ?? shelf.training;
    const primer = { ...shelf, training, stemming: stems === "true", stopWords: stop === "true" };
    const studied = await jobs.study(primer, inWorker);
    return (number) => SETTERS.flatMap((set) => set(studied, number) ?? []);
  },
};
