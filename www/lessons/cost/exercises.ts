import type { Session } from "tagfall/train";
import { type Exercise, multipleChoice, numeric, shuffled } from "../../frame/exercises";
import { count } from "../../frame/format";
import { jobs } from "./jobs";
import { amount } from "./state.svelte";

export async function exercisesOn(session: Session, seed: number): Promise<Exercise[]> {
  const pick = (values: number[], turn: number) => shuffled(values, 10 * seed + turn)[0] ?? 0;
  const [branching, depth] = [pick([4, 5, 6, 7, 8, 10], 1), pick([3, 4], 2)];
  const [beta, exponent] = [pick([0.5, 0.6, 0.7, 0.9, 1], 3), pick([1.2, 1.3, 1.5, 1.8, 2], 4)];
  const outline = { branching, depth, beta, exponent, documents: 1_000_000 };
  const [{ binary }, linear, even, skewed] = await Promise.all([
    jobs.costs(outline, { session }),
    jobs.costs({ ...outline, exponent: 1 }, { session }),
    jobs.costs({ ...outline, beta: 0 }, { session }),
    jobs.costs({ ...outline, beta: 2 }, { session }),
  ]);
  const tree = `b = ${branching} and h = ${depth}`;
  const evenCost = even["m-way"].levels[1]?.exact ?? 0;
  const [dearer, cheaper] = ["It costs more", "It costs less"];

  return [
    numeric({
      question: `A tree has ${tree}. How many binary classifiers does it need?`,
      answer: binary.classifiers.binary,
      hint: "There is one for every node but the root.",
      explanation: `It needs ${count(binary.classifiers.binary)}, which is more than flat’s ${count(binary.flat)}.`,
    }),
    numeric({
      question: `With c = 1, what does training that tree’s binary classifiers cost, if one on all documents costs 1?`,
      answer: linear.binary.exact,
      tolerance: 0.1,
      hint: "At c = 1 every row of chapter 1 is full, whatever β is. Each node has b classifiers.",
      explanation: `${depth} levels with ${branching} classifiers a node cost ${amount(linear.binary.exact)}.`,
    }),
    numeric({
      question: `${branching} nodes share the documents evenly, and c = ${exponent}. With one classifier each, what do they cost together?`,
      answer: evenCost,
      tolerance: 0.01,
      hint: "Each has 1/b of the documents. Raise that to the power c, and add them up.",
      explanation: `${branching} times (1/${branching}) to the power ${exponent} is ${amount(evenCost)}.`,
    }),
    numeric({
      question: `For ${tree}, with β = ${beta} and c = ${exponent}, how many times cheaper than flat is the tree of binary classifiers?`,
      answer: binary.flat / binary.exact,
      tolerance: (0.03 * binary.flat) / binary.exact,
      hint: "Set the four sliders in chapter 2, and use the exact cost.",
      explanation: `Flat costs ${amount(binary.flat)} and the tree ${amount(binary.exact)}.`,
    }),
    multipleChoice({
      question: `Keep c = ${exponent}, and raise β from 0 to 2. What happens to the tree?`,
      choices: shuffled([dearer, cheaper, "Nothing: the documents are the same"], seed),
      answer: skewed.binary.exact > even.binary.exact ? dearer : cheaper,
      hint: "Watch the widest node of each level in chapter 1.",
      explanation: `The largest nodes keep most of the documents: ${amount(even.binary.exact)} becomes ${amount(skewed.binary.exact)}.`,
    }),
  ];
}
