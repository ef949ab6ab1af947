import { greatest } from "d3-array";
import type { PrimerText, WorkedExample } from "tagfall/teach";
import { decimal, flag, integer, key, type Setting, urlSettings } from "../../frame/settings.svelte";
import { LONGEST_TEXT, parseDocuments, printDocuments, type Shelf, TRAINING_SIZE } from "./documents";

export const SCORE_REACH = 1.2;

/** The reader's own version of the training documents. */
const editedDocuments: Setting<PrimerText[] | null> = {
  fallback: null,
  isPrivate: true,
  print: printDocuments,
  parse: parseDocuments,
};

/** `shelf` names the documents that are being read. Each shelf keeps its own edits. */
export function readingSettings(shelf: () => string) {
  return urlSettings({
    data: key(),
    documents: { ...editedDocuments, about: shelf },
    stems: flag(true),
    stop: flag(false),
    document: integer(4, 0, TRAINING_SIZE - 1),
    term: integer(0, 0, LONGEST_TEXT),
    step: integer(2, 0, TRAINING_SIZE),
    threshold: decimal(0, -SCORE_REACH, SCORE_REACH),
  });
}

export type Settings = ReturnType<typeof readingSettings>;

/** Documents, with what the engine made of those very documents. */
export interface Studied extends Shelf, WorkedExample {}

/** What the settings pick out, held within what there is. */
export function focusOf(studied: Studied, settings: Settings) {
  const index = Math.min(settings.document, studied.training.length - 1);
  const cells = studied.documents[index]?.cells ?? [];
  const cell = cells[settings.term] ?? cells[0];
  const step = Math.min(settings.step, studied.training.length);
  const likeness = studied.documents[index]?.similarities ?? [];
  return {
    index,
    likeness,
    nearest: greatest(likeness.keys(), (other) => (other === index ? -1 : likeness[other])) ?? index,
    cells,
    cell,
    column: cell && studied.columns[cell.column],
    step,
    classifier: studied.classifiers[step],
    cut: studied.cuts.find(({ threshold }) => threshold > settings.threshold - 0.005),
  };
}
