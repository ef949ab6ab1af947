// Which of a classifier's votes to show, and what to say of a step of its learning.

import { max, sum } from "d3-array";
import { counted, signed } from "../../frame/format";
import type { Studied } from "./state.svelte";

/** Less than this prints as zero. */
const LEAST_VOTE = 0.005;
const MOST_NAMED = 3;

/** Every term's vote after some examples, from most for the tag to most against it. */
export function votesAt({ columns, classifiers }: Studied, step: number) {
  const votes = columns.map(({ stem }, column) => {
    const vote = classifiers[step]?.weights[column] ?? 0;
    return { term: stem, vote, moved: vote - (classifiers[step - 1]?.weights[column] ?? 0) };
  });
  return votes.sort((a, b) => b.vote - a.vote);
}

type Votes = ReturnType<typeof votesAt>;

export function strongest(votes: Votes, aSide: number): Votes {
  return [
    ...votes.filter(({ vote }) => vote > LEAST_VOTE).slice(0, aSide),
    ...votes.filter(({ vote }) => vote < -LEAST_VOTE).slice(-aSide),
  ];
}

/** The terms that stand in as many documents with the tag as without it, in order of appearance. */
export function twoSided({ columns, training, documents }: Studied, votes: Votes): Votes {
  const holds = (at: number, column: number) => documents[at]?.cells.some((cell) => cell.column === column);
  const lean = (column: number) => sum(training, ({ positive }, at) => (holds(at, column) ? (positive ? 1 : -1) : 0));
  return columns.flatMap(({ stem }, column) => (lean(column) === 0 ? votes.filter(({ term }) => term === stem) : []));
}

function tellMoves(votes: Votes): string {
  const most = max(votes, ({ moved }) => Math.abs(moved)) ?? 0;
  if (most < LEAST_VOTE) return "No vote moved.";
  const movers = votes.filter(({ moved }) => Math.abs(moved).toFixed(2) === most.toFixed(2));
  const names = movers.slice(0, MOST_NAMED).map(({ term, moved }) => `“${term}” ${signed(moved)}`);
  return `Moved most: ${names.join(", ")}${movers.length > MOST_NAMED ? `, and ${movers.length - MOST_NAMED} more` : ""}.`;
}

export function tellLearning(studied: Studied, step: number): string {
  const { training, classifiers } = studied;
  const next = training[step] ? ` Next: “${training[step].text}”.` : "";
  if (step === 0) return `With no example, every vote is zero.${next}`;
  const scores = classifiers[step]?.scores ?? [];
  const right = training.filter(({ positive }, at) => (scores[at] ?? 0) > 0 === positive).length;
  const tally = counted`After ${step} example[|s], ${right} of the ${String(training.length)} score[s|] on the right side of zero.`;
  return `${tally} ${tellMoves(votesAt(studied, step))}${next}`;
}
