import type * as Engine from "../generated/full/tagfall.js";
import { bytesOf, type FileSource, nameOf } from "../source.js";
import { type JobOptions, runJob, settingsOf } from "./job.js";

/** Reads labelled documents from a file of any format that the command line reads. */
export async function readCorpus(
  file: FileSource,
  options: Engine.ReadOptions & JobOptions = {},
): Promise<Engine.CorpusFile> {
  const bytes = await bytesOf(file, options.signal);
  return runJob("readCorpus", [nameOf(file), bytes, settingsOf(options)], options);
}

/** Reads a taxonomy from a file of any format that the command line reads. */
export async function readTaxonomy(
  file: FileSource,
  options: Engine.TaxonomyOptions & JobOptions = {},
): Promise<Engine.TaxonomyFile> {
  const bytes = await bytesOf(file, options.signal);
  return runJob("readTaxonomy", [nameOf(file), bytes, settingsOf(options)], options);
}
