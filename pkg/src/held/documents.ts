import { TagfallError } from "../error.js";
import type { Document } from "../generated/full/tagfall.js";

const isString = (value: unknown) => typeof value === "string";
const isText = (text: unknown): text is Document["text"] =>
  isString(text) || (Array.isArray(text) && text.every(isString));

/** Takes what the engine needs from a record, which may have come from a database with numeric ids and much else. */
function documentOf(record: Document, index: number): Document {
  const { id = "", text, labels = [] } = record ?? {};
  if (!isText(text) || !Array.isArray(labels)) {
    throw new TagfallError("BAD_ARGUMENT", `document ${index} must have the form { text: "…", labels: ["…"] }`);
  }
  // The arrays are copied, since a proxy cannot go to a worker.
  return {
    id: String(id),
    text: text.slice(),
    labels: labels.map((label) => (typeof label === "number" ? String(label) : label)),
  };
}

export function documentsOf(records: readonly Document[] | undefined): Document[] {
  if (Array.isArray(records)) return records.map(documentOf);
  throw new TagfallError("BAD_ARGUMENT", "expected an array of documents; `readCorpus` makes one from a file");
}
