// A person's decisions, as a list of steps that only grows. What holds now is worked out from it.

import type { Input } from "tagfall";
import type { Judgement } from "tagfall/records";
import { keyOfText } from "./text";

export interface Correction {
  text: Input;
  labels: string[];
}

/** A text of an uncoded file that was put before a person. Without a correction, they passed it over. */
export interface Turn {
  text: Input;
  isRandom: boolean;
  /** The key of that file, with how it was read. */
  of: string;
}

export type Change =
  | ({ kind: "turn" } & Turn)
  | ({ kind: "correction" } & Correction)
  | { kind: "withdrawal"; text: Input }
  | ({ kind: "judgement" } & Judgement)
  /** A training record that looked wrong has the right labels. It relabels nothing. */
  | ({ kind: "confirmation" } & Correction);

/** One action, which is undone as a whole. An undo is a step too, and undoing that is a redo. */
export interface Step {
  id: string;
  title: string;
  changes: Change[];
  undoes?: string;
}

export interface Decisions {
  corrections: Correction[];
  judgements: Judgement[];
  confirmations: Correction[];
  turns: Turn[];
}

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The steps that have not been undone. */
export function inForce(history: Step[]): Step[] {
  const undone = new Set<string | undefined>();
  const latestFirst = history.toReversed().filter(({ id, undoes }) => !undone.has(id) && undone.add(undoes));
  return latestFirst.reverse();
}

/** The latest step that can be undone, or the latest with one kind of change. */
export const undoable = (history: Step[], kind?: Change["kind"]) =>
  inForce(history).findLast(({ changes }) => changes.some((change) => !kind || change.kind === kind));

/** The latest undo, with the step that it undid, unless something has been decided since. */
export function redoable(history: Step[]): { undo: Step; step: Step } | undefined {
  const since = history.slice(history.findLastIndex(({ undoes }) => !undoes) + 1);
  const undo = inForce(since).findLast(({ undoes }) => !history.find(({ id }) => id === undoes)?.undoes);
  const step = history.find(({ id }) => id === undo?.undoes);
  return undo && step && { undo, step };
}

/** The latest value of a key comes last. */
function setLast<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);
}

export const keyOfRecord = ({ text, labels }: Correction) => keyOfText(text) + JSON.stringify(labels);

/** The tags that were judged wrong, as the labels of their texts. */
export const rejectedOf = (judgements: Judgement[]): Correction[] =>
  judgements.flatMap(({ text, label, isRight }) => (isRight ? [] : { text, labels: [label] }));

export function replay(history: Step[]): Decisions {
  const corrections = new Map<string, Correction>();
  const judgements = new Map<string, Judgement>();
  const confirmations = new Map<string, Correction>();
  const turns = new Map<string, Turn>();
  for (const change of inForce(history).flatMap(({ changes }) => changes)) {
    const { text } = change;
    if (change.kind === "withdrawal") for (const decided of [corrections, turns]) decided.delete(keyOfText(text));
    else if (change.kind === "turn") setLast(turns, keyOfText(text), change);
    else if (change.kind === "correction") setLast(corrections, keyOfText(text), { text, labels: change.labels });
    else if (change.kind === "confirmation") setLast(confirmations, keyOfRecord(change), change);
    else setLast(judgements, keyOfText(text) + change.label, { text, label: change.label, isRight: change.isRight });
  }
  return {
    corrections: [...corrections.values()],
    judgements: [...judgements.values()],
    confirmations: [...confirmations.values()],
    turns: [...turns.values()],
  };
}
