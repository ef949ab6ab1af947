import type { ReductionTrace } from "tagfall/train";
import { count, percent, plural } from "../../../frame/format";
import type { Documents } from "../jobs";
import { groupOf, Step } from "./picture";

function tellKeeping({ reduction: { funnel, cut = 0 } }: ReductionTrace): string {
  const spare = funnel.keptGroups - funnel.supportGroups;
  const groups =
    spare > 0
      ? `Every support group stays. They hold too few documents, so the ${count(spare)} nearest to the margin follow`
      : `The support groups hold too many documents. Those with a multiplier under ${cut.toFixed(2)} go, and so do the
        ${count(funnel.tooHard)} hardest, lest only exceptions remain`;
  return `${groups}. That leaves ${plural(funnel.kept, "document")}.`;
}

/** Each step's name, and what it did. */
export function tellStep({ trace, check }: Documents, step: number): string {
  const { funnel, distance = 0, share } = trace.reduction;
  const verdict = check
    ? ` On ${count(check.heldOut)} unseen documents the best label is right ${percent(check.reduced.accuracy, 1)} of the
      time, against ${percent(check.everything.accuracy, 1)} with everything and ${percent(check.random.accuracy, 1)} with
      random subsets of that size.`
    : "";
  const told = [
    `${plural(funnel.documents, "document")} of the ${plural(funnel.labels, "largest label")}, which use
      ${plural(funnel.features, "different word")}.`,
    "1. Scale. Stop words go, and each document's word counts are divided by their sum, so that they add up to 1.",
    `2. Group. One pass, at a threshold of ${distance.toFixed(3)}, makes ${plural(funnel.groups, "group")}.
      The largest has ${plural(funnel.largestGroup, "member")}.  Lines tie each group together.`,
    "3. Represent. Each group becomes one example, with the labels that at least half of its members have. A grey one has none.",
    `4. Select words. A linear SVM for each label weighs every word, and the ${count(funnel.selectedFeatures)} with the
      largest weights stay.`,
    `5. Train. An SVM for each label learns from the representatives. ${count(funnel.supportGroups)} of them, the
      glowing ones, support some label.`,
    `6. Keep. ${tellKeeping(trace)}`,
    `7. Train again, on ${percent(share)} of the documents.${verdict}`,
  ];
  return told[step] ?? "";
}

/** What a step did with one document. */
export function tellDocument(trace: ReductionTrace, index: number, step: number): string {
  const [document, group] = [trace.documents[index], groupOf(trace, index)];
  if (!document?.arrival || !group || step < Step.group || step === Step.select) return "";
  const { opened, nearest } = document.arrival;
  if (step <= Step.represent) {
    const away = nearest ? `The nearest representative was ${nearest.distance.toFixed(3)} away` : "It came first";
    return `${away}, so it ${opened ? "opened a group" : "joined that group"}.`;
  }
  const multiplier = `Its group's largest multiplier is ${group.multiplier.toFixed(2)}.`;
  const fates = { kept: "It is kept.", dropped: "It is thrown away.", lastExample: "It stays, as its label's last." };
  return step === Step.train ? multiplier : `${multiplier} ${fates[document.fate]}`;
}
