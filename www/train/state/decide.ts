// Every way in which a person's decisions change. Whatever changes more than one is shown first.

import type { Input } from "tagfall";
import type { Judgement } from "tagfall/records";
import { plural, shorten } from "../../frame/format";
import { type Change, type Correction, redoable, replay, type Step, type Turn } from "./history";
import { ask, type Difference } from "./question.svelte";
import { inOneLine, keyOfText } from "./text";
import { workspace } from "./workspace.svelte";

const UNDECIDED = "not decided";

const quote = (text: Input) => `“${shorten(inOneLine(text), 40)}”`;
export const spell = (labels: string[]) => labels.join(", ") || "no label";

export function correct(text: Input, labels: string[]): void {
  workspace.record(`Code ${quote(text)}`, [{ kind: "correction", text, labels }]);
}

/** Codes a text of the uncoded file or, without labels, passes it over. */
export function takeTurn(turn: Turn, labels?: string[]): void {
  const { text } = turn;
  const decision: Change[] = labels ? [{ kind: "correction", text, labels }] : [];
  workspace.record(`${labels ? "Code" : "Skip"} ${quote(text)}`, [{ kind: "turn", ...turn }, ...decision]);
}

export function withdrawCorrection(text: Input): void {
  workspace.record(`Delete the correction of ${quote(text)}`, [{ kind: "withdrawal", text }]);
}

export function judge(judgement: Judgement): void {
  workspace.record(`Judge the tag of ${quote(judgement.text)}`, [{ kind: "judgement", ...judgement }]);
}

export function confirmLabels(record: Correction): void {
  workspace.record(`Keep the labels of ${quote(record.text)}`, [{ kind: "confirmation", ...record }]);
}

/** How the corrections would differ after one more step, and how many of those that stand now it would alter. */
function effectOf(step: Omit<Step, "id" | "title">, undecided = new Map<string, string>()) {
  const byText = (corrections: Correction[]) => new Map(corrections.map((one) => [keyOfText(one.text), one]));
  const now = byText(workspace.project.corrections);
  const then = byText(replay([...workspace.history, { id: "", title: "", ...step }]).corrections);
  const differences: Difference[] = [];
  let overruled = 0;
  for (const [key, { text }] of new Map([...now, ...then])) {
    const [before, after] = [now, then].map((corrections) => corrections.get(key)?.labels);
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    overruled += Number(before !== undefined);
    differences.push({
      text: inOneLine(text),
      before: before ? `${spell(before)} (yours)` : (undecided.get(key) ?? UNDECIDED),
      after: after ? spell(after) : UNDECIDED,
    });
  }
  return { differences, overruled };
}

async function isAccepted(title: string, { differences, overruled }: ReturnType<typeof effectOf>, note = "") {
  const overruling = overruled > 0 ? `, and overrules ${plural(overruled, "decision")} of yours` : "";
  const summary = `This changes ${plural(differences.length, "text")}${overruling}.`;
  const text = differences.length > 0 ? `${summary} It can be undone. ${note}` : `Nothing would change. ${note}`;
  const answers = differences.length > 0 ? [`Change ${plural(differences.length, "text")}`] : [];
  return (await ask({ title, text, differences, answers })) === 0;
}

/** Shows what the changes would do, and makes them one step if the user agrees. `undecided` has texts' present tags. */
export async function decideMany(
  title: string,
  changes: Change[],
  { note, undecided }: { note?: string; undecided?: Map<string, string> } = {},
): Promise<boolean> {
  const isAgreed = await isAccepted(title, effectOf({ changes }, undecided), note);
  if (isAgreed) workspace.record(title, changes);
  return isAgreed;
}

async function reverse(title: string, { id }: Step, isMany: boolean): Promise<void> {
  const effect = isMany ? effectOf({ changes: [], undoes: id }) : undefined;
  if (effect && effect.differences.length > 1 && !(await isAccepted(title, effect))) return;
  workspace.record(title, [], id);
}

export async function undo(step: Step | undefined): Promise<void> {
  if (step) await reverse(`Undo: ${step.title}`, step, step.changes.length > 1);
}

export async function redo(): Promise<void> {
  const found = redoable(workspace.history);
  if (found) await reverse(`Redo: ${found.step.title}`, found.undo, found.step.changes.length > 1);
}
