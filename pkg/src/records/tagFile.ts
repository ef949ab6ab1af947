import { guarded, TagfallError } from "../error.js";
import type * as Engine from "../generated/full/tagfall.js";
import type { ModelInput } from "../held/model.js";
import { defined } from "../options.js";
import { makeHere } from "../session/here.js";
import type { JobOptions } from "../session/session.js";
import type { FileSource } from "../source.js";
import { DISPOSE } from "../tagger.js";
import { startFull } from "../wasm/engine.js";
import { batchRecipe, HeldRecords, type RecordsOptions, type SheetFormat, spreadsheetOf } from "./held.js";

export interface TagFileOptions
  extends RecordsOptions, Engine.Rules, Omit<JobOptions<Engine.BatchProgress>, "session"> {}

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
  export(format: SheetFormat): Blob;
  /** The workbook's filters and tables that cannot grow over the added columns. Sorting by one parts rows from tags. */
  rangesLeftBehind(): string[];
  /** Frees its memory now. Later calls throw. */
  dispose(): void;
}

const ALL = 2 ** 32 - 1;
/** Tagging pauses this often, so that a page can paint and a signal can be heard. */
const SLICE_MS = 40;
const TEXTS_AT_ONCE = 16;

/** Tags every row of a file, on the calling thread. */
export async function tagFile(model: ModelInput, file: FileSource, options: TagFileOptions = {}): Promise<TaggedFile> {
  const { known, taxonomy, reading, tagging, signal, onProgress, fullWasm, ...rules } = defined(options);
  const records = new HeldRecords(batchRecipe(model, file, { known, taxonomy, reading, tagging }, signal));
  const [engine, batch] = await Promise.all([startFull(fullWasm), makeHere(records, fullWasm)]);
  const tagged = wrap(batch, engine);
  try {
    tagged.setRules(rules);
    await tagEveryText(batch, { signal, onProgress });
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

function wrap(batch: Engine.LoadedBatch, engine: Pick<typeof Engine, "searchBatch" | "rangesLeftBehind">): TaggedFile {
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
    search: (query, count) => ask(() => engine.searchBatch(batch, query, { top: count })),
    export: (format) =>
      spreadsheetOf(
        ask(() => batch.export(format)),
        format,
      ),
    rangesLeftBehind: () => ask(() => engine.rangesLeftBehind(batch, {})),
    dispose,
    [DISPOSE]: dispose,
  };
}
