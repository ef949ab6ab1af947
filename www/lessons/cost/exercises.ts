import { type Exercise, multipleChoice, numeric } from "../../exercises/exercise";
import type { Sheets } from "../../exercises/sheet";
import { count } from "../../frame/format";
import { shuffled } from "../../frame/shuffled";
import type { InWorker } from "../../task/job";
import { amount } from "./amount";
import { jobs } from "./jobs";

const asPrinted = (value: number) => Number(amount(value).replaceAll(",", ""));

async function exercisesOn(inWorker: InWorker, seed: number): Promise<Exercise[]> {
  const pick = (values: number[], turn: number) => shuffled(values, 10 * seed + turn)[0] ?? 0;
  const [branching, depth] = [pick([4, 5, 6, 7, 8, 10], 1), pick([3, 4], 2)];
  const [beta, exponent] = [pick([0.5, 0.6, 0.7, 0.9, 1], 3), pick([1.2, 1.3, 1.5, 1.8, 2], 4)];
  const outline = { branching, depth, beta, exponent, documents: 1_000_000 };
  const [{ binary }, linear, even, skewed] = await Promise.all([
    jobs.costs(outline, inWorker),
    jobs.costs({ ...outline, exponent: 1 }, inWorker),
    jobs.costs({ ...outline, beta: 0 }, inWorker),
    jobs.costs({ ...outline, beta: 2 }, inWorker),
  ]);
  const tree = `b = ${branching} and h = ${depth}`;
  const evenCost = even["m-way"].levels[1]?.exact ?? 0;
  const saving = binary.flat / binary.exact;
  const [dearer, cheaper] = ["It costs more", "It costs less"];

  return [
    numeric({
      topic: "Counting classifiers",
      question: `A tree has ${tree}. How many binary classifiers does it need?`,
      answer: binary.classifiers.binary,
      hint: "There is one for every node but the root.",
      explanation: `It needs ${count(binary.classifiers.binary)}, which is more than flat’s ${count(binary.flat)}.`,
    }),
    numeric({
      topic: "The cost at c = 1",
      question: `With c = 1, what does training that tree’s binary classifiers cost, if one on all documents costs 1?`,
      answer: Math.round(linear.binary.exact),
      hint: "At c = 1 every row of chapter 1 is full, whatever β is. Each node has b classifiers.",
      explanation: `${depth} levels with ${branching} classifiers a node cost ${amount(linear.binary.exact)}.`,
    }),
    numeric({
      topic: "The cost of a level",
      question: `${branching} nodes share the documents evenly, and c = ${exponent}. With one classifier each, what do they cost together?`,
      answer: evenCost,
      step: 0.01,
      hint: "Each has 1/b of the documents. Raise that to the power c, and add them up.",
      explanation: `${branching} times (1/${branching}) to the power ${exponent} is ${amount(evenCost)}.`,
    }),
    numeric({
      topic: "Flat against the tree",
      question: `For ${tree}, with β = ${beta} and c = ${exponent}, how many times cheaper than flat is the tree of binary classifiers?`,
      answer: [saving, asPrinted(saving), binary.flat / asPrinted(binary.exact)],
      step: saving < 100 ? 0.1 : 1,
      hint: "Set the four sliders in chapter 2, and use the exact cost.",
      explanation: `Flat costs ${amount(binary.flat)} and the tree ${amount(binary.exact)}.`,
    }),
    multipleChoice({
      topic: "What skew does",
      question: `Keep c = ${exponent}, and raise β from 0 to 2. What happens to the tree?`,
      choices: shuffled([dearer, cheaper, "Nothing: the documents are the same"], seed),
      answer: skewed.binary.exact > even.binary.exact ? dearer : cheaper,
      hint: "Watch the widest node of each level in chapter 1.",
      explanation: `The largest nodes keep most of the documents: ${amount(even.binary.exact)} becomes ${amount(skewed.binary.exact)}.`,
    }),
  ];
}

export const sheets: Sheets = { prepare: (_, inWorker) => (number) => exercisesOn(inWorker, number) };
