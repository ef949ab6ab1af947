// The handles of what the page has open. They are the same for the same input, so that a session reads it once.

import { TagfallError } from "tagfall";
import { holdCorpus, holdModel, holdTaxonomy, holdUncoded, previewFile, type ReadOptions } from "tagfall/train";
import type { InWorker } from "../../task/job";
import { messageOf } from "../../task/message";
import { heldEncoder } from "../state/encoder";
import { type Data, keyOf, readingOf, type Uncoded } from "../state/project";
import { workspace } from "../state/workspace.svelte";

/** Keeps the handle of the latest input, and gives back the memory of the one before. */
export function latest<Input, Held extends { release(): void }>(hold: (input: Input) => Held): (input: Input) => Held {
  let kept: { key: string; held: Held } | undefined;
  return (input) => {
    const key = keyOf(input);
    if (kept?.key !== key) {
      kept?.held.release();
      kept = { key, held: hold(input) };
    }
    return kept.held;
  };
}

const heldTaxonomy = latest(({ file, reading }: { file: File; reading: Data["taxonomyReading"] }) =>
  holdTaxonomy(file, reading),
);

const heldLabelled = latest((data: Data) => {
  const { files, folder, reading, taxonomyFile, taxonomyReading } = data;
  // As JSON, an option that is `undefined` is left out.
  const perFile =
    data.ownReadings && (JSON.parse(JSON.stringify(files.map((file) => readingOf(data, file)))) as ReadOptions[]);
  const taxonomy = taxonomyFile && heldTaxonomy({ file: taxonomyFile, reading: taxonomyReading });
  return holdCorpus(files, { ...reading, folder, perFile, taxonomy });
});

export const heldUncoded = latest(({ uncoded, ...labelled }: Data & { uncoded: Uncoded }) =>
  holdUncoded(uncoded.file, { ...uncoded.reading, known: heldLabelled(labelled) }),
);

const heldEmpty = latest((data: Data & { uncoded: Uncoded }) => heldUncoded(data).select([]));

/** Without labelled files, it is the uncoded one that gives the model its text columns. */
export function heldCorpus(data: Data) {
  const { uncoded, ...labelled } = data;
  return uncoded && data.files.length === 0 ? heldEmpty({ ...data, uncoded }) : heldLabelled(labelled);
}

export const heldModel = latest((file: File) =>
  holdModel(file, { encoder: workspace.project.model?.report.model.encoder ? heldEncoder : undefined }),
);

/** What is known of a workbook whose chosen sheet cannot be read: enough to choose another. */
export async function sheetsOf(file: File | undefined, { sheet }: ReadOptions, inWorker: InWorker) {
  if (!file || sheet === undefined) return undefined;
  const preview = await previewFile(file, { header: false, rows: 1, ...inWorker }).catch(() => undefined);
  return preview && { ...preview.source, sheet, columns: [] };
}

/** What is wrong with a file, which its controls can put right. A failure that only trying again can mend is thrown. */
export function problemOf(error: unknown): string {
  if (error instanceof TagfallError && ["LOAD_FAILED", "WORKER_FAILED"].includes(error.code)) throw error;
  return messageOf(error);
}
