import { parts, type Row } from "../../../frame/download";
import type { Documents } from "../jobs";
import { groupOf } from "./picture";

/** All that the seven steps show, with the words of the document that is being read. */
export function rowsOf({ trace, texts, names, places, check }: Documents, chosen: number): Row[] {
  const { funnel, distance, share } = trace.reduction;
  const accuracies = check && {
    unseenDocuments: check.heldOut,
    reducedAccuracy: check.reduced.accuracy,
    fullAccuracy: check.everything.accuracy,
    randomAccuracy: check.random.accuracy,
  };
  const totals = { ...funnel, threshold: distance, share, ...accuracies };
  const wordRow = ([feature, value]: [number, number]) => ({ name: trace.words[feature], value });

  return parts({
    total: Object.entries(totals).map(([name, value]) => ({ name, value })),
    document: trace.documents.map(({ labels, arrival, fate }, index) => ({
      document: index + 1,
      text: texts[index],
      labels: labels.map((label) => names[label]).join("|"),
      x: places[index]?.[0],
      y: places[index]?.[1],
      distance: arrival?.nearest?.distance,
      group: (arrival?.group ?? -1) + 1,
      multiplier: groupOf(trace, index)?.multiplier,
      kept: fate !== "dropped",
    })),
    "word of the ringed document": trace.documents[chosen]?.vector.map(wordRow),
    "selected word": trace.selected.map(wordRow),
  });
}
