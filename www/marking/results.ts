// From marked sheets to a class's results.

import { ascending, groups, sort, sum } from "d3-array";
import type { Row } from "../frame/download";
import { lessons } from "../pages";
import type { Marked, Refusal } from "./mark";

export const nameOf = ({ student, file }: Marked) => student || `No name (${file})`;
export const rightIn = ({ marks }: Marked) => sum(marks, ({ correct }) => Number(correct));
const triesIn = ({ marks }: Marked) => sum(marks, ({ tries }) => tries);
const answersIn = ({ marks }: Marked) => JSON.stringify(marks.map(({ answer }) => answer));
const personOf = (sheet: Marked) => nameOf(sheet).normalize().toLowerCase().replace(/\s+/g, " ");

/** Of several files with one name and one sheet, the latest counts. */
export function withoutRepeats(marked: Marked[]): { counted: Marked[]; repeats: Refusal[] } {
  const sets = groups(marked, (sheet) => JSON.stringify([personOf(sheet), sheet.lesson, sheet.values]));
  const [counted, repeats]: [Marked[], Refusal[]] = [[], []];
  for (const [, set] of sets) {
    const [latest, ...others] = set.toSorted((a, b) => ascending(b.exported, a.exported) || triesIn(b) - triesIn(a));
    if (!latest) continue;
    counted.push(latest);
    for (const other of others) {
      const reason =
        answersIn(other) === answersIn(latest)
          ? `It has the same name, sheet and answers as “${latest.file}”, and they count once.`
          : `It has ${rightIn(other)} right, but “${latest.file}” has the same name and sheet, and counts as the later. ` +
            "If these are two students, change the name in one file.";
      repeats.push({ file: other.file, student: other.student, reason });
    }
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return { counted: counted.sort((a, b) => compare(nameOf(a), nameOf(b)) || a.sheet - b.sheet), repeats };
}

/** Each lesson's sheets, and how its questions went. Sheets differ in their numbers, so questions go by topic. */
export function byLesson(counted: Marked[]) {
  return lessons.flatMap(({ path, name }) => {
    const sheets = counted.filter(({ lesson }) => lesson === path);
    // A sheet may lack a question, and the fullest has them all in order.
    const all = sort(sheets, ({ marks }) => -marks.length).flatMap(({ marks }) => marks);
    const questions = groups(all, ({ topic }) => topic).map(([topic, marks]) => {
      const right = marks.filter(({ correct }) => correct).length;
      const blank = marks.filter(({ answer }) => answer === "").length;
      return { topic, sheets: marks.length, right, wrong: marks.length - right - blank, blank };
    });
    return sheets.length > 0 ? { path, name, sheets, questions } : [];
  });
}

export type LessonResults = ReturnType<typeof byLesson>[number];

const headingOf = (sheet: Marked) => ({ student: nameOf(sheet), lesson: sheet.lesson, sheet: sheet.sheet });

/** Files that do not count stand here too, so that nobody is lost from a gradebook. */
export function studentRows(counted: Marked[], uncounted: Refusal[]): Row[] {
  const rows = counted.map((sheet) => {
    const { data, marks, file, notes } = sheet;
    return { ...headingOf(sheet), data, right: rightIn(sheet), questions: marks.length, file, notes: notes.join(" ") };
  });
  return [
    ...rows,
    ...uncounted.map(({ student, file, reason }) => ({ student, file, notes: `Not counted. ${reason}` })),
  ];
}

export function questionRows(results: LessonResults[]): Row[] {
  return results.flatMap(({ path, questions }) =>
    questions.map(({ topic, ...counts }) => ({ lesson: path, question: topic, ...counts })),
  );
}

export function answerRows(counted: Marked[], linkTo: (sheet: Marked) => string): Row[] {
  return counted.flatMap((sheet) => {
    const { data, exported, file } = sheet;
    return sheet.marks.map((mark) => ({ ...headingOf(sheet), ...mark, link: linkTo(sheet), data, exported, file }));
  });
}
