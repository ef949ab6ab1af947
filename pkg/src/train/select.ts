// Coding a file from nothing.

import type * as Engine from "../generated/full/tagfall.js";
import { type CorpusInput, corpusOf, HeldCorpus, type TaxonomyOption } from "../held/corpus.js";
import type { ModelInput } from "../held/model.js";
import { defined } from "../options.js";
import { runJob } from "../session/job.js";
import type { JobOptions } from "../session/session.js";
import { bytesOf, type FileSource, nameOf } from "../source.js";
import { type ModelEncoderOptions, modelFor } from "./meaning.js";

export interface UncodedOptions extends Engine.ReadOptions, TaxonomyOption {
  /** Labelled texts. The file is then read for their text columns, and has their taxonomy. */
  known?: CorpusInput;
}

/** The texts of a file that needs no labels, as a corpus. It is read when a call first needs it. */
export function holdUncoded(file: FileSource, options?: UncodedOptions): HeldCorpus {
  const { known = [], taxonomy, ...reading } = defined(options);
  const args = async () => [nameOf(file), await bytesOf(file), reading];
  return new HeldCorpus({ call: "uncodedFromFile", inputs: [corpusOf(known, taxonomy)], args });
}

export interface SelectOptions extends Engine.SelectSettings, ModelEncoderOptions, JobOptions<Engine.Progress> {
  /** Texts that are coded already, and are not picked again. */
  known?: CorpusInput;
  /** A model of those. The texts that it is least sure of are picked. */
  model?: ModelInput;
}

/** The indices of the records to code next, as `tagfall select` picks them. Unless `random`, they cannot measure a model. */
export async function select(records: CorpusInput, options?: SelectOptions): Promise<Uint32Array> {
  const { known = [], model, encoder, embed, ...rest } = defined(options);
  const [data, coded] = [corpusOf(records), corpusOf(known)];
  if (model === undefined || rest.random) return runJob("selectRecords", [data, coded], rest);
  return runJob("selectByModel", [data, coded, await modelFor(model, data, { encoder, embed }, rest)], rest);
}
