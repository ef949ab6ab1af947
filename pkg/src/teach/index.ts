// What the site's first two lessons ask of the engine, beyond tagging and training.

import { guarded } from "../error.js";
import type * as Engine from "../generated/full/tagfall.js";
import { defined } from "../options.js";
import { bytesOf, type FileSource } from "../source.js";
import { type Tagger, taggerOf } from "../tagger.js";
import { runJob } from "../train/job.js";
import { startFull } from "../wasm/engine.js";

export type { Cut, PrimerText, Fate, Primer, Reading, Stop, Work } from "../generated/full/tagfall.js";

/** A tagger that also answers for the tags that it did not give. */
export interface Tutor extends Tagger {
  /** What became of each label when the text was tagged: given, outranked, or cut, and at which node. */
  fates(text: string, labels: string[], options?: Engine.TagOptions): Engine.Fate[];
  /** How many classifiers a beam or rule runs on labelled documents, and how much it finds. */
  work(documents: Engine.Document[], options?: Engine.TagOptions): Engine.Work;
}

/** Loads a model into the full build of the engine. */
export async function loadTutor(source: FileSource): Promise<Tutor> {
  const [bytes, engine] = await Promise.all([bytesOf(source), startFull()]);
  const model = guarded(() => new engine.LoadedModel(bytes));
  return {
    ...taggerOf(model),
    fates: (text, labels, options) => guarded(() => model.fates(text, labels, defined(options))),
    work: (documents, options) => guarded(() => model.work({ documents }, defined(options))),
  };
}

/** Trains a classifier for one tag on a few documents, and gives every number on the way. */
export function readAndLearn(primer: Engine.Primer): Promise<Engine.Reading> {
  return runJob("readAndLearn", [primer], {});
}

/** The indices of about a fifth of the documents, to test on. Repeats of a text stay together. */
export function testRows(documents: Engine.Document[]): Promise<Uint32Array> {
  return runJob("testRows", [{ documents }], {});
}
