// Work that an earlier version of the page stored. It is upgraded as it is read, so a full store cannot get in the way.

import type { Report } from "tagfall/train";
import type { Change, Decisions, Step } from "./history";
import type { Fields, TrainedModel } from "./project";
import { inOneLine } from "./text";

/** Stored with each field. The first version's fields have none. */
export const FORMAT = 2;

/** The cut-off that format 1 offered, which its work must go on having whatever the engine comes to offer. */
function firstCutoff({ estimate, model }: Report): number {
  const promising = estimate?.evaluation.cutoffs.find(
    ({ cutoff, precision = 0 }) => precision >= 0.8 && cutoff >= model.threshold,
  );
  return promising?.cutoff ?? 0.5;
}

/** Format 1 did not say whether a model was calibrated. None was, on fewer test records than this. */
const LEAST_CALIBRATED = 20;

/** Format 1 joined a text's columns with this character. */
const SEPARATOR = "\u001f";

const splitTexts = (records: { text: string }[]) =>
  records.map((record) =>
    record.text.includes(SEPARATOR) ? { ...record, text: record.text.split(SEPARATOR) } : record,
  );

/** A model's key holds the corrections that it learned from. Left as it was, it would say that the model is out of date. */
function upgradeModel(model: TrainedModel): TrainedModel {
  const recipe = JSON.parse(model.recipe) as { corrections: { text: string }[] };
  const { model: summary, estimate } = model.report;
  return {
    ...model,
    report: {
      ...model.report,
      model: { ...summary, calibrated: (estimate?.evaluation.documents ?? 0) >= LEAST_CALIBRATED },
      estimate: estimate && { ...estimate, heldOutBy: "text" },
    },
    recipe: JSON.stringify({ ...recipe, corrections: splitTexts(recipe.corrections) }),
    firstCutoff: firstCutoff(model.report),
  };
}

const FROM_FORMAT_1: Record<string, ((value: never) => unknown) | undefined> = {
  corrections: splitTexts,
  judgements: splitTexts,
  suspects: splitTexts,
  model: upgradeModel,
  sharedModel: upgradeModel,
};

export type StoredField = [name: string, value: unknown, format?: number];

export function upgrade([name, value, format = 1]: StoredField): unknown {
  const fromFirst = format === 1 && value !== undefined ? FROM_FORMAT_1[name] : undefined;
  return fromFirst ? fromFirst(value as never) : value;
}

/** Decisions were once fields. Each becomes a step at the start of the history, the same in every tab. */
export function withHistory(stored: Partial<Fields & Decisions>, steps: Step[]) {
  const { corrections = [], judgements = [], ...fields } = stored;
  const changes: Change[] = [
    ...judgements.map((judgement) => ({ kind: "judgement" as const, ...judgement })),
    ...corrections.map((correction) => ({ kind: "correction" as const, ...correction })),
  ];
  const earlier = changes.map((change, index): Step => {
    return { id: `earlier-${String(index)}`, title: `Decide “${inOneLine(change.text)}”`, changes: [change] };
  });
  return { fields, steps: [...earlier, ...steps] };
}
