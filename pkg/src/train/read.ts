import type * as Engine from "../generated/full/tagfall.js";
import { type FilesOptions, filesRecipe, HeldCorpus } from "../held/corpus.js";
import { partOptions, runJob } from "../session/job.js";
import type { JobOptions } from "../session/session.js";
import { bytesOf, type FileSource, nameOf } from "../source.js";

export interface CorporaOptions extends FilesOptions, JobOptions {}

/** A corpus, as it was read from a file. */
export interface CorpusFile extends Omit<Engine.CorpusFiles, "reports"> {
  /** How the file was understood. */
  report: Engine.Understood;
}

/** Reads several files, or a folder, as one corpus. */
export async function readCorpora(files: readonly FileSource[], options?: CorporaOptions): Promise<Engine.CorpusFiles> {
  const { job, settings } = partOptions(options);
  const corpus = new HeldCorpus({ ...filesRecipe(files, settings, job.signal), isTemporary: true });
  return runJob("corpusAsRead", [corpus], job);
}

/** Reads labelled documents from a file of any format that the command line reads. */
export async function readCorpus(file: FileSource, options?: Engine.ReadOptions & JobOptions): Promise<CorpusFile> {
  const { reports, ...corpus } = await readCorpora([file], options);
  return { ...corpus, report: reports[0] as Engine.Understood };
}

/** Reads a taxonomy from a file of any format that the command line reads. */
export async function readTaxonomy(
  file: FileSource,
  options?: Engine.TaxonomyOptions & JobOptions,
): Promise<Engine.TaxonomyFile> {
  return runJob("readTaxonomy", [nameOf(file), await bytesOf(file, options?.signal)], options);
}

/** A file's columns and first `rows`, 10 unless told, from which a person can choose the text and the labels. */
export async function previewFile(
  file: FileSource,
  options?: Engine.ReadOptions & JobOptions & { rows?: number },
): Promise<Engine.FilePreview> {
  return runJob("previewFile", [nameOf(file), await bytesOf(file, options?.signal)], options);
}
