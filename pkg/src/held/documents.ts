import { TagfallError } from "../error.js";
import type { Document, Input } from "../generated/full/tagfall.js";
import { defined } from "../options.js";

const isString = (value: unknown) => typeof value === "string";
const isPair = (value: unknown) => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
const isInput = (text: unknown): text is Input =>
  isString(text) || (Array.isArray(text) && (text.every(isString) || text.every(isPair)));

/** A proxy, such as a framework's reactive state, cannot go to a worker. */
const copyOf = (text: Input) => (typeof text === "string" ? text : (text.map((part) => part.slice()) as Input));

/** A database gives a time as a `Date`. */
const cellOf = (time: Document["time"] | Date) => (time instanceof Date ? time.getTime() : time);

/** Takes what the engine needs from a record, which may have come from a database with numeric ids and much else. */
function documentOf(record: Document, index: number): Document {
  const { id = "", text, labels = [], group, time, weight, corrected } = record ?? {};
  if (!isInput(text) || !Array.isArray(labels)) {
    throw new TagfallError("BAD_ARGUMENT", `document ${index} must have the form { text: "…", labels: ["…"] }`);
  }
  return {
    id: String(id),
    text: copyOf(text),
    labels: labels.map((label) => (typeof label === "number" ? String(label) : label)),
    ...defined({ group, time: cellOf(time), weight, corrected: corrected === true || undefined }),
  };
}

export function documentsOf(records: readonly Document[] | undefined): Document[] {
  if (Array.isArray(records)) return records.map(documentOf);
  throw new TagfallError("BAD_ARGUMENT", "expected an array of documents; `readCorpus` makes one from a file");
}
