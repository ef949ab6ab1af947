// Makes each submission's sheet again from its link, and marks its answers. What a file claims is only compared.

import type { DataSet } from "../data/dataSet";
import { type Exercise, fullQuestion } from "../exercises/exercise";
import { basisIn, describeBasis, LAST_SHEET, linkValuesOf, partsOf, type SheetMaker } from "../exercises/sheet";
import { plural } from "../frame/format";
import { lessons } from "../pages";
import type { InWorker, Reporter } from "../task/job";
import { messageOf } from "../task/message";
import { spells, type Submission, submissionsIn } from "./submissions";

export interface Mark {
  topic: string;
  question: string;
  answer: string;
  correct: boolean;
  /** What the file says. */
  claimed?: boolean;
  tries: number;
}

export interface Marked extends Omit<Submission, "answers" | "link"> {
  /** The lesson's path. */
  lesson: string;
  sheet: number;
  data: string;
  /** The values of a link to the sheet. */
  values: Record<string, string>;
  marks: Mark[];
  notes: string[];
}

export interface Refusal {
  file: string;
  student?: string;
  reason: string;
}

export interface Marking {
  marked: Marked[];
  refused: Refusal[];
}

const isRowOf = (exercise: Exercise, { question }: Submission["answers"][number]) =>
  spells(question, fullQuestion(exercise)) || spells(question, exercise.question);

async function markOne(exercise: Exercise, row?: Submission["answers"][number]): Promise<Mark> {
  const { answer: cell = "", claimed, tries = 0 } = row ?? {};
  const alike = exercise.choices?.filter((choice) => spells(cell, choice)) ?? [];
  const answer = alike.length === 1 ? (alike[0] ?? cell) : cell;
  const correct = answer !== "" && (await exercise.check(answer)).correct;
  return { topic: exercise.topic, question: fullQuestion(exercise), answer, correct, claimed, tries };
}

async function markSheet(exercises: Exercise[], { answers, exported }: Submission) {
  // One strange question shows another basis, on which even a question in the same words may have another answer.
  const strange = answers.filter((row) => !exercises.some((exercise) => isRowOf(exercise, row))).length;
  if (strange > 0) {
    const cause = exported
      ? "They were edited, or set on other data or by another version of the site."
      : "An earlier version of the site exported it, which had other models and left rewritten documents out of the link.";
    const claims = answers.filter(({ claimed }) => claimed).length;
    throw new Error(
      `Its link opens a sheet that lacks ${strange} of its ${plural(answers.length, "question")}. ${cause} ` +
        `The file itself claims ${claims} right.`,
    );
  }

  const [marks, notes]: [Mark[], string[]] = [[], []];
  for (const [index, exercise] of exercises.entries()) {
    const rows = answers.filter((row) => isRowOf(exercise, row));
    const mark = await markOne(exercise, rows[0]);
    const name = `Question ${index + 1}`;
    if (rows.length === 0) notes.push(`${name} is missing from the file.`);
    if (rows.length > 1) notes.push(`${name} stands ${rows.length} times, and its first answer counts.`);
    if (mark.claimed === !mark.correct) {
      notes.push(`${name} is ${mark.correct ? "right" : "wrong"}, though the file says otherwise.`);
    }
    marks.push(mark);
  }
  if (!exported)
    notes.push("Exported by an earlier version, which left out unchecked answers and marked more loosely.");
  return { marks, notes };
}

export async function markFiles(
  { files, dataSets }: { files: File[]; dataSets: DataSet[] },
  inWorker: InWorker,
  report: Reporter,
): Promise<Marking> {
  const makers = new Map<string, SheetMaker>();

  async function mark(submission: Submission): Promise<Marked> {
    const { path: lesson, valueOf } = partsOf(submission.link);
    const { sheets } = (await lessons.find(({ path }) => path === lesson)?.sheets?.()) ?? {};
    const sheet = Number(valueOf("sheet") ?? 1);
    if (!sheets || !Number.isInteger(sheet) || sheet < 1 || sheet > LAST_SHEET) {
      throw new Error("Its link does not lead to a sheet of exercises.");
    }
    const basis = basisIn(valueOf, sheets, dataSets);
    if (basis.dataSet?.kind !== "own" && sheets.usualData !== undefined && valueOf("data") === "own") {
      throw new Error(
        "It was set on somebody's own data. Train on the same file under “Your own data”, open a lesson from " +
          "its last step, and come back here.",
      );
    }

    const key = JSON.stringify([lesson, basis]);
    const make = makers.get(key) ?? (await sheets.prepare(basis, inWorker, report));
    makers.set(key, make);
    const { file, student, exported } = submission;
    const heading = { lesson, sheet, data: describeBasis(sheets, basis), values: linkValuesOf(sheets, basis, sheet) };
    return { file, student, exported, ...heading, ...(await markSheet(await make(sheet), submission)) };
  }

  const marking: Marking = { marked: [], refused: [] };
  const refuse = (who: Omit<Refusal, "reason">) => (error: unknown) => {
    inWorker.signal?.throwIfAborted();
    marking.refused.push({ ...who, reason: messageOf(error) });
  };
  for (const [done, file] of files.entries()) {
    report.progress({ stage: file.name, done, total: files.length });
    for (const submission of (await submissionsIn(file, inWorker).catch(refuse({ file: file.name }))) ?? []) {
      const marked = await mark(submission).catch(refuse({ file: file.name, student: submission.student }));
      if (marked) marking.marked.push(marked);
    }
  }
  return marking;
}
