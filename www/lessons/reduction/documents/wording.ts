import type { Funnel, ReductionTrace } from "tagfall/train";
import { apart, count, counted, percent, plural } from "../../../frame/format";
import type { Documents } from "../jobs";
import { groupOf, Step } from "./picture";

function tellGroupsKept({ groups, supportGroups, keptGroups }: Funnel): string {
  const spare = keptGroups - supportGroups;
  if (spare === 0) return "Just the support groups stay.";
  if (spare > 0) {
    return counted`Every support group stays. They hold too few documents, so the ${spare} group[|s] nearest to the margin follow[s|].`;
  }
  const idle = groups > supportGroups ? "Groups that support nothing go. " : "";
  return counted`${idle}The support groups hold too many documents, so the ${-spare} group[|s] that add[s|] the fewest new words go[es|].`;
}

/** Each step's name, and what it did. */
export function tellStep({ trace, check }: Documents, step: number): string {
  const { funnel, distance = 0, share } = trace.reduction;
  const verdict = check
    ? ` On ${plural(check.heldOut, "unseen document")} the best label is right ${percent(check.reduced.accuracy, 1)} of the
      time, against ${percent(check.everything.accuracy, 1)} with everything and ${percent(check.random.accuracy, 1)} with
      random subsets of that size.`
    : "";
  const told = [
    counted`${funnel.documents} document[|s] of the ${funnel.labels} largest label[|s], with ${funnel.features} different word[|s].`,
    "1. Scale. Stop words go, and each document's word counts are divided by their sum, so that they add up to 1.",
    `2. Group. One pass, at a threshold of ${distance.toFixed(3)}, makes ${plural(funnel.groups, "group")}.
      The largest has ${plural(funnel.largestGroup, "member")}.  Lines tie each group together.`,
    "3. Represent. Each group becomes one example, with the labels that at least half of its members have. A grey one has none.",
    `4. Select words. A linear SVM for each label weighs every word, and the ${count(funnel.selectedFeatures)} with the
      largest weights stay.`,
    counted`5. Train. An SVM for each label learns from the representatives. ${funnel.supportGroups} of them, the
      glowing one[|s], support[s|] some label.`,
    `6. Keep. ${tellGroupsKept(funnel)} That leaves ${plural(funnel.kept, "document")}.`,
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
    if (!nearest) return "It came first, so it opened a group.";
    const [away, threshold] = apart(nearest.distance, trace.reduction.distance ?? 0, 3);
    const side = away === threshold ? "just at" : opened ? "beyond" : "within";
    const outcome = opened ? "opened a group" : "joined that group";
    return `The nearest representative was ${away} away, ${side} the threshold of ${threshold}, so it ${outcome}.`;
  }
  const multiplier = `Its group's largest multiplier is ${apart(group.multiplier, 0)[0]}.`;
  const supports = group.multiplier > 0;
  const fates = {
    kept: supports ? "It is kept." : "It is kept all the same, since the group lies near the margin.",
    dropped: supports ? "It is thrown away all the same, since other groups add more new words." : "It is thrown away.",
    lastExample: "Its group goes, but it stays as a label's last example.",
  };
  return step === Step.train ? multiplier : `${multiplier} ${fates[document.fate]}`;
}
