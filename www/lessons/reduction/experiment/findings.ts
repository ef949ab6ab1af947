// Says in words what the trials show.

import type { KernelTrial } from "tagfall/train";
import { count } from "../../../frame/format";
import { SWEEPS, TIMED, trialsOf } from "./variants";

export type Measure = "accuracy" | "microF1";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const totalTime = ({ grouping, selecting, classifying }: KernelTrial) => grouping + selecting + classifying;

/** The points that a training set loses against everything, on average over both sweeps. */
function lossOf(trials: KernelTrial[], method: KernelTrial["method"], measure: Measure) {
  const variants = SWEEPS.flatMap((sweep) => sweep.variants);
  const total = (of: KernelTrial["method"]) => sum(trialsOf(trials, variants, of).map((trial) => trial[measure]));
  return (100 * (total(undefined) - total(method))) / variants.length;
}

const spellLoss = (points: number) => `${points < 0 ? "gains" : "loses"} ${Math.abs(points).toFixed(1)}`;

export function accuracyFinding(trials: KernelTrial[], measure: Measure): string {
  const loss = (method: KernelTrial["method"]) => lossOf(trials, method, measure);
  const lead = loss("random") - (loss("mean") + loss("lvq")) / 2;
  const verdict =
    lead >= 4
      ? "As in the paper, choosing beats chance by far."
      : lead >= 1
        ? "Choosing beats chance, but by less than the 5 to 7 points of the paper."
        : lead > -1
          ? "Choosing does about as well as chance, which is not what the paper found."
          : "Chance beats choosing: the opposite of what the paper found.";
  const losses = `grouping by means ${spellLoss(loss("mean"))} points, LVQ ${spellLoss(loss("lvq"))}`;
  return `On average, ${losses}, and a random subset ${spellLoss(loss("random"))}. ${verdict}`;
}

export function timeFinding(trials: KernelTrial[]): string {
  const [whole, reduced] = [trialsOf(trials, TIMED, undefined), trialsOf(trials, TIMED, "lvq")];
  const saved = sum(whole.map(totalTime)) - sum(reduced.map(({ classifying }) => classifying));
  const spent = (reduced[0]?.grouping ?? 0) + (reduced[0]?.selecting ?? 0);
  if (saved <= 0) return "Training on the reduced set was no quicker, so reducing never repays its time.";
  const trainings = Math.ceil(spent / (saved / TIMED.length));
  return trainings <= 1
    ? "Reducing by LVQ repays its time with the first training, as in the paper."
    : `Reducing by LVQ repays its time only after ${count(trainings)} trainings; in the paper it did with the first.`;
}
