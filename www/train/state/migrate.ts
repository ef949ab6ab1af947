// Work that an earlier version of the page stored. It is upgraded as it is read, so a full store cannot get in the way.

import type { Report } from "tagfall/train";
import type { TrainedModel } from "./project";

/** Stored with each field. The first version's fields have none. */
export const FORMAT = 2;

/** The cut-off that format 1 offered, which its work must go on having whatever the engine comes to offer. */
function firstCutoff({ estimate, model }: Report): number {
  const promising = estimate?.evaluation.cutoffs.find(
    ({ cutoff, precision = 0 }) => precision >= 0.8 && cutoff >= model.threshold,
  );
  return promising?.cutoff ?? 0.5;
}

const upgradeModel = (model: TrainedModel): TrainedModel => ({ ...model, firstCutoff: firstCutoff(model.report) });

const FROM_FORMAT_1: Record<string, ((value: never) => unknown) | undefined> = {
  model: upgradeModel,
  sharedModel: upgradeModel,
};

export type StoredField = [name: string, value: unknown, format?: number];

export function upgrade([name, value, format = 1]: StoredField): [string, unknown] {
  const fromFirst = format === 1 && value !== undefined ? FROM_FORMAT_1[name] : undefined;
  return [name, fromFirst ? fromFirst(value as never) : value];
}
