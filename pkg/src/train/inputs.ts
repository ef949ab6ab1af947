// The forms in which a caller may give a corpus or a taxonomy.

import { TagfallError } from "../error.js";
import type * as Engine from "../generated/full/tagfall.js";
import type { JobOptions } from "./job.js";
import { readTaxonomy } from "./read.js";

/** Documents, or what `readCorpus` gives. */
export type CorpusInput = Engine.Document[] | (Engine.Corpus & { taxonomy?: Engine.TaxonomyData });

/** One row of a table of parents. A concept with several parents has a row for each. */
export interface TaxonomyRow {
  id: string;
  parent?: string | null;
  name?: string;
  /** Other words for it, which count as its name does. */
  synonyms?: string[];
}

/** Rows, or what `readTaxonomy` gives. */
export type TaxonomyInput = TaxonomyRow[] | Engine.TaxonomyData;

/** Takes what the engine needs from a record, which may have come from a database with numeric ids and much else. */
function documentOf(record: Engine.Document, index: number): Engine.Document {
  const { id = "", text, labels = [] } = record ?? {};
  if (typeof text !== "string" || !Array.isArray(labels)) {
    throw new TagfallError("BAD_ARGUMENT", `document ${index} must have the form { text: "…", labels: ["…"] }`);
  }
  return { id: String(id), text, labels: labels.map((label) => (typeof label === "number" ? String(label) : label)) };
}

export function corpusOf(input: CorpusInput): Engine.Corpus {
  const corpus = Array.isArray(input) ? { documents: input } : input;
  if (!Array.isArray(corpus?.documents)) {
    throw new TagfallError("BAD_ARGUMENT", "expected an array of documents; `readCorpus` makes one from a file");
  }
  return { ...corpus, documents: corpus.documents.map(documentOf) };
}

/** The taxonomy that was given, or else the one that the corpus's labels spell out. */
export async function taxonomyOf(
  corpus: CorpusInput,
  { taxonomy, signal, fullWasm }: JobOptions & { taxonomy?: TaxonomyInput },
): Promise<Engine.TaxonomyData | undefined> {
  if (!Array.isArray(taxonomy)) return taxonomy ?? (Array.isArray(corpus) ? undefined : corpus?.taxonomy);
  const rows = taxonomy.map(({ id, parent, name, synonyms }) => ({
    id,
    parent: parent ?? "",
    name: name ?? "",
    synonyms: synonyms ?? [],
  }));
  return readTaxonomy(new File([JSON.stringify(rows)], "taxonomy.json"), { signal, fullWasm });
}
