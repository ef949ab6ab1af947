import { type Document, type HeldCorpus, holdCorpus, holdTaxonomy } from "tagfall/train";
import type { InWorker } from "../task/job";
import type { DataSet } from "./dataSet";

/** A data set's documents in the engine, with a fifth set aside for testing. Each has one column of text. */
export interface Splits {
  train: HeldCorpus;
  test: HeldCorpus;
}

const samples = new Map<string, Splits>();
const NOTHING: Splits = { train: holdCorpus([]), test: holdCorpus([]) };
let own = NOTHING;

/** Replaces the user's own data. With no argument, lets go of it. */
export function setOwnSplits(splits = NOTHING): void {
  own = splits;
}

/** The same handles each time, so that a session reads a data set once. */
export function splitsOf(dataSet: DataSet): Splits {
  if (dataSet.kind === "own") return own;
  const { id, urls } = dataSet;
  const splits = samples.get(id) ?? {
    train: holdCorpus(urls.train, { taxonomy: holdTaxonomy(urls.taxonomy) }),
    test: holdCorpus(urls.test),
  };
  samples.set(id, splits);
  return splits;
}

/** A document of a data set. */
export type PlainDocument = Document & { text: string };

/** A copy of a split's documents: all of them, or those at `rows`. */
export function documentsOf(split: HeldCorpus, options: InWorker & { rows?: Iterable<number> }) {
  return split.documents(options) as Promise<PlainDocument[]>;
}
