// Reads the files that students hand in, as exported or as a spreadsheet saved them again.

import { group } from "d3-array";
import { previewFile, TagfallError } from "tagfall/train";
import { unguarded } from "../frame/download";
import { fileSize } from "../frame/format";
import type { InWorker } from "../task/job";

/** One student's answers to one sheet. A file holds several if a teacher has pasted them together. */
export interface Submission {
  file: string;
  student: string;
  link: string;
  /** When it was exported, in ISO 8601. The first release did not say. */
  exported: string;
  answers: { question: string; answer: string; claimed?: boolean; tries: number }[];
}

const NEEDED = ["student", "question", "answer", "link"];
const MOST_BYTES = 20e6;
const MOST_ROWS = 100_000;
const CLAIMS = new Map([
  ["true", true],
  ["false", false],
]);

/** The engine's own advice is about files to train on. */
function explain(error: unknown): never {
  if (!(error instanceof TagfallError) || error.code === "WORKER_FAILED") throw error;
  throw new Error(
    error.code === "LOAD_FAILED"
      ? "It could not be opened. If it has been moved or saved again, add it once more."
      : "It holds no table, so it is not a file that “Export my answers” saved. Unpack any zip file first.",
  );
}

export async function submissionsIn(file: File, inWorker: InWorker): Promise<Submission[]> {
  if (file.size > MOST_BYTES) throw new Error(`At ${fileSize(file.size)}, it is too large to be a sheet of answers.`);
  const { source, rows } = await previewFile(file, { ...inWorker, rows: MOST_ROWS }).catch(explain);
  const columns = source.columns.map((name) => name.trim().toLowerCase());
  const lacking = NEEDED.filter((name) => !columns.includes(name));
  if (lacking.length > 0) {
    const names = new Intl.ListFormat("en", { type: "disjunction" }).format(lacking.map((name) => `“${name}”`));
    throw new Error(`It has no column ${names}, so it is not a file that “Export my answers” saved.`);
  }

  const records = rows
    .map((row) => (name: string) => unguarded(row[columns.indexOf(name)] ?? "").trim())
    // Files that were pasted together repeat their header.
    .filter((cell) => cell("question") && cell("link").toLowerCase() !== "link");
  if (records.length === 0) throw new Error("It has the right columns, but no answers.");

  const headings = group(records, (cell) => JSON.stringify([cell("student"), cell("link"), cell("exported")]));
  return Array.from(headings, ([heading, records]) => {
    const [student, link, exported] = JSON.parse(heading) as [string, string, string];
    const answers = records.map((cell) => ({
      question: cell("question"),
      answer: cell("answer"),
      claimed: CLAIMS.get(cell("correct").toLowerCase()),
      tries: Number.parseInt(cell("tries")) || 0,
    }));
    return { file: file.name, student, link, exported, answers };
  });
}

const tidy = (text: string) => text.normalize().replace(/\s+/g, " ").trim();

/** Whether a cell holds this text. Excel's plain CSV puts "?" or a lookalike for each letter that it lacks, such as β. */
export function spells(cell: string, text: string): boolean {
  const escaped = tidy(text).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/\P{ASCII}/gu, ".")}$`, "iu").test(tidy(cell));
}
