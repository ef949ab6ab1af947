import { guarded, TagfallError } from "../error.js";
import type * as Engine from "../generated/full/tagfall.js";
import { defined } from "../options.js";
import { bytesOf, type FileSource, nameOf } from "../source.js";
import { DISPOSE } from "../tagger.js";
import { type CorpusInput, corpusOf, type TaxonomyInput, taxonomyOf } from "../train/inputs.js";
import type { JobOptions } from "../train/job.js";
import { startFull } from "../wasm/engine.js";

export interface TagFileOptions extends Engine.Rules, JobOptions<Engine.BatchProgress> {
  /** Labelled texts, such as the training data. A text found there takes their label, unless they disagree. */
  known?: CorpusInput;
  /** Every label that a person may choose, if that is more than the model's. */
  taxonomy?: TaxonomyInput;
  /** How to read the file. */
  reading?: Engine.ReadOptions;
  /** How the model tags. */
  tagging?: Engine.TagOptions;
}

/** A file whose rows have been tagged. Changing the rules needs no second pass of the model. */
export interface TaggedFile extends Disposable {
  /** How the file was read. */
  readonly report: Engine.BatchReport;
  /** Replaces the cut-off, the corrections and the non-answers. */
  setRules(rules: Engine.Rules): void;
  /** Every row in order, or the first `count`. */
  rows(count?: number): Engine.TaggedRow[];
  /** How many rows went which way. */
  tally(): Engine.Tally;
  /** The distinct texts that need a person: their number, and the `count` commonest. */
  doubtful(count?: number): Engine.ReviewQueue;
  /** The precision that the judgements so far show, and the next tag of the random sample. */
  audit(judgements: Engine.Judgement[]): Engine.Audit;
  /** The labels whose name or id holds every word of a query. */
  search(query: string, count?: number): Engine.Tag[];
  /** The file with all of its columns, and the tags, candidates and needs-review mark. */
  export(format: "xlsx" | "csv"): Blob;
  /** Frees its memory now. Later calls throw. */
  dispose(): void;
}

const ALL = 2 ** 32 - 1;
const MEDIA_TYPES = { xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", csv: "text/csv" };
/** Tagging pauses this often, so that a page can paint and a signal can be heard. */
const SLICE_MS = 40;
const TEXTS_AT_ONCE = 16;

/** The list that `nonAnswers` starts from: "n/a", "don't know", "refused" and so on, one on each line. */
export async function commonNonAnswers({ fullWasm }: JobOptions = {}): Promise<string> {
  return (await startFull(fullWasm)).commonNonAnswers();
}

/** Tags every row of a file, on the calling thread. */
export async function tagFile(model: FileSource, file: FileSource, options: TagFileOptions = {}): Promise<TaggedFile> {
  const { known = [], signal, cutoff, corrections, nonAnswers } = options;
  const [engine, modelBytes, bytes, taxonomy] = await Promise.all([
    startFull(options.fullWasm),
    bytesOf(model, signal),
    bytesOf(file, signal),
    taxonomyOf(known, options),
  ]);
  const setup = { reading: defined(options.reading), tagging: defined(options.tagging), known: corpusOf(known) };
  const batch = guarded(() => new engine.LoadedBatch(modelBytes, nameOf(file), bytes, setup, taxonomy));
  const tagged = wrap(batch);
  try {
    tagged.setRules({ cutoff, corrections, nonAnswers });
    await tagEveryText(batch, options);
  } catch (error) {
    tagged.dispose();
    throw error;
  }
  return tagged;
}

async function tagEveryText(batch: Engine.LoadedBatch, { signal, onProgress }: TagFileOptions): Promise<void> {
  for (let pause = performance.now() + SLICE_MS; ;) {
    signal?.throwIfAborted();
    const progress = guarded(() => batch.advance(TEXTS_AT_ONCE));
    if (progress.done === progress.total) return onProgress?.(progress);
    if (performance.now() < pause) continue;
    onProgress?.(progress);
    await new Promise((resume) => setTimeout(resume));
    pause = performance.now() + SLICE_MS;
  }
}

function wrap(batch: Engine.LoadedBatch): TaggedFile {
  let isDisposed = false;

  function ask<Result>(question: () => Result): Result {
    if (isDisposed) throw new TagfallError("DISPOSED", "this tagged file has been disposed of; tag it again");
    return guarded(question);
  }

  function dispose(): void {
    if (!isDisposed) batch.free();
    isDisposed = true;
  }

  return {
    report: batch.report(),
    setRules: (rules) => ask(() => batch.setRules(defined(rules))),
    rows: (count = ALL) => ask(() => batch.rows(Math.min(count, ALL))),
    tally: () => ask(() => batch.tally()),
    doubtful: (count = ALL) => ask(() => batch.doubtful(Math.min(count, ALL))),
    audit: (judgements) => ask(() => batch.audit(judgements)),
    search: (query, count = 20) => ask(() => batch.search(query, count)),
    export(format) {
      const bytes = ask(() => batch.export(format === "xlsx")) as Uint8Array<ArrayBuffer>;
      return new Blob([bytes], { type: MEDIA_TYPES[format] });
    },
    dispose,
    [DISPOSE]: dispose,
  };
}
