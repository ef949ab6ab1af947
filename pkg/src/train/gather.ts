import type * as Engine from "../generated/full/tagfall.js";
import { bytesOf, type FileSource, nameOf } from "../source.js";
import { type JobOptions, runJob, settingsOf } from "./job.js";

export interface CorporaOptions extends Engine.ReadOptions, JobOptions {
  /** The name of a folder that has a folder for each label. Each `File` is then named by its path, as `cooks/1.txt`. */
  folder?: string;
}

/** Reads several files, or a folder, as one corpus. */
export async function readCorpora(
  files: readonly FileSource[],
  { folder, ...options }: CorporaOptions = {},
): Promise<Engine.CorpusFiles> {
  const named: Engine.NamedBytes[] = [];
  for (const file of files) named.push({ name: nameOf(file), bytes: await bytesOf(file, options.signal) });
  return runJob("readCorpora", [named, folder, settingsOf(options)], options);
}

/** A file's columns and first rows, from which a person can choose the text and the labels. */
export async function previewFile(
  file: FileSource,
  { rows = 10, ...options }: Engine.ReadOptions & JobOptions & { rows?: number } = {},
): Promise<Engine.FilePreview> {
  const bytes = await bytesOf(file, options.signal);
  return runJob("previewFile", [nameOf(file), bytes, settingsOf(options), rows], options);
}
