import type { Row } from "../frame/download";
import { type Exercise, fullQuestion } from "./exercise";

export interface Heading {
  student: string;
  lesson: string;
  sheet: number;
  link: string;
  /** The sheet's basis, in words. */
  data: string;
}

/** The rows of the file that a student hands in. Every answer is marked now, whether or not it was checked. */
export function rowsToHandIn(
  { student, lesson, sheet, link, data }: Heading,
  work: { exercise: Exercise; answer: string; tries: number }[],
): Promise<Row[]> {
  const exported = new Date().toISOString();
  const rows = work.map(async ({ exercise, answer, tries }) => {
    const correct = answer.trim() !== "" && (await exercise.check(answer)).correct;
    return { student, lesson, sheet, question: fullQuestion(exercise), answer, correct, tries, link, data, exported };
  });
  return Promise.all(rows);
}
