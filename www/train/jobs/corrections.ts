// The decisions that a file holds: a list of corrections, or a tagged file that someone has edited.

import { holdRecords, type TaggedRow } from "tagfall/records";
import { previewFile, readCorpus } from "tagfall/train";
import type { InWorker } from "../../task/job";
import type { Correction } from "../state/history";
import type { Project, TrainedModel } from "../state/project";
import { heldCorpus, heldModel } from "./held";

const EVERY_ROW = 2 ** 32 - 1;

/** A row's cell in one of the columns that tagging added. */
type Added = (column: string) => string;

export interface Loaded {
  /** What someone wrote. */
  edits: Correction[];
  /** What a tagged file says that a person had decided. It may be older than the page's own decisions. */
  recorded: Correction[];
  isTaggedFile: boolean;
}

const listIn = (cell: string) => cell.split("|").flatMap((part) => part.trim() || []);

/** A spreadsheet program may have made 111 of 0111, which is no edit. */
const isSame = (some: string[], others: string[]) =>
  String(some.map((id) => id.replace(/^0+(?=\d+$)/, ""))) === String(others.map((id) => id.replace(/^0+(?=\d+$)/, "")));

/** The rest of a row shows what its tags were, whatever has been decided on the page since it was written. */
function isEdited(cell: Added, { decidedBy, tags }: TaggedRow): boolean {
  const written = listIn(cell("tag"));
  const isAsNow = isSame(
    written,
    tags.map(({ id }) => id),
  );
  if (cell("decided by") === "lookup") return decidedBy === "lookup" && !isAsNow;
  if (cell("decided by") !== "model") return written.length > 0;
  const candidates = ["1", "2", "3"].flatMap((rank) => cell(`candidate ${rank}`) || []);
  const hasOldNames = cell("tag name") === tags.map(({ name }) => name).join("|");
  return (
    written.length !== listIn(cell("tag score")).length ||
    !isSame(written.slice(0, candidates.length), candidates.slice(0, written.length)) ||
    (hasOldNames && written.length > candidates.length && !isAsNow)
  );
}

export async function readDecisions(
  { file, model, project }: { file: File; model: TrainedModel; project: Project },
  inWorker: InWorker,
): Promise<Loaded> {
  const { data, records, nonAnswers } = project;
  const peek = (sheet?: string) => previewFile(file, { sheet, rows: EVERY_ROW, ...inWorker });
  const preview = await peek(records?.reading.sheet).catch(() => peek().catch(() => undefined));
  const { columns = [], sheet, format } = { ...preview?.source };
  const prefix = columns.findLast((name) => /^(new )*decided by$/.test(name))?.replace("decided by", "");

  if (!preview || prefix === undefined || !columns.includes(`${prefix}tag`)) {
    const reading = { modelFields: model.report.model.fields, mayLackLabels: true };
    const { documents } = await readCorpus(file, { ...reading, ...inWorker });
    // In JSON an empty list is a decision. In a table an empty cell is a row that nobody has coded.
    const isDecided = (labels: string[]) => labels.length > 0 || format === "json" || format === "jsonl";
    const rows = documents.map(({ text, labels = [] }) => ({ text, labels }));
    return { edits: rows.filter(({ text, labels }) => text && isDecided(labels)), recorded: [], isTaggedFile: false };
  }

  // The columns that tagging added are full of words, and must not be taken for the text.
  const open = (source: File, reading = records?.reading) =>
    holdRecords(heldModel(model.file), source, { known: heldCorpus(data), reading });
  const original = records && open(records.file);
  const found = await original?.review(inWorker).finally(() => original.release());
  const textColumns = found?.report.textColumns.filter((column) => columns.includes(column));
  const edited = open(file, { sheet, textColumns });
  const { rows } = await edited.review({ nonAnswers, rows: EVERY_ROW, ...inWorker }).finally(() => edited.release());
  if (rows.length !== preview.rows.length) throw new Error(`The rows of “${file.name}” could not be told apart.`);

  const loaded: Loaded = { edits: [], recorded: [], isTaggedFile: true };
  for (const [index, row] of rows.entries()) {
    if (row.review === "no-text") continue;
    const cell: Added = (column) => preview.rows[index]?.[columns.indexOf(prefix + column)]?.trim() ?? "";
    const correction = { text: row.text, labels: listIn(cell("tag")) };
    if (cell("decided by") === "person") loaded.recorded.push(correction);
    else if (isEdited(cell, row)) loaded.edits.push(correction);
  }
  return loaded;
}
