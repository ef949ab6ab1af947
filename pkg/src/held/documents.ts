import { TagfallError } from "../error.js";
import type { Document } from "../generated/full/tagfall.js";

/** Takes what the engine needs from a record, which may have come from a database with numeric ids and much else. */
function documentOf(record: Document, index: number): Document {
  const { id = "", text, labels = [] } = record ?? {};
  if (typeof text !== "string" || !Array.isArray(labels)) {
    throw new TagfallError("BAD_ARGUMENT", `document ${index} must have the form { text: "…", labels: ["…"] }`);
  }
  return { id: String(id), text, labels: labels.map((label) => (typeof label === "number" ? String(label) : label)) };
}

export function documentsOf(records: readonly Document[] | undefined): Document[] {
  if (Array.isArray(records)) return records.map(documentOf);
  throw new TagfallError("BAD_ARGUMENT", "expected an array of documents; `readCorpus` makes one from a file");
}
