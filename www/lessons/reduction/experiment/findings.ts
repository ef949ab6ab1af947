// Says in words what the trials show.

import type { KernelTrial } from "tagfall/train";
import { count, signed } from "../../../frame/format";
import { type Sweep, SWEEPS, TIMED, trialsOf } from "./variants";

export type Measure = "accuracy" | "microF1";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const totalTime = ({ grouping, selecting, classifying }: KernelTrial) => grouping + selecting + classifying;

/** The points that a training set loses against everything, on average over one chart. */
function lossOf(trials: KernelTrial[], { variants }: Sweep, method: KernelTrial["method"], measure: Measure) {
  const total = (of: KernelTrial["method"]) => sum(trialsOf(trials, variants, of).map((trial) => trial[measure]));
  // As it is printed, so that the verdict follows from the numbers beside it.
  return Number(((100 * (total(undefined) - total(method))) / variants.length).toFixed(1));
}

/** A gap of less than this many points is a tie. */
const LEAST_GAP = 1;

function verdictOn(mean: number, lvq: number, random: number): string {
  const against = (loss: number) => {
    const lead = Number((random - loss).toFixed(1));
    return lead >= LEAST_GAP ? "beat" : lead > -LEAST_GAP ? "tie with" : "trail";
  };
  if (against(mean) === against(lvq)) return `both ${against(mean)} chance`;
  const alone = (loss: number) => against(loss).replace(/\w+/, "$&s");
  return `the mean ${alone(mean)} chance, and LVQ ${alone(lvq)} it`;
}

/** Each chart and each method has a verdict of its own, since they often disagree. */
export function accuracyFinding(trials: KernelTrial[], measure: Measure): string {
  const findings = SWEEPS.map((sweep) => {
    const loss = (method: KernelTrial["method"]) => lossOf(trials, sweep, method, measure);
    const [mean, lvq, random] = [loss("mean"), loss("lvq"), loss("random")];
    const [first, second, third] = [mean, lvq, random].map((points) => signed(-points, 1));
    return `${sweep.name}: mean ${first}, LVQ ${second}, random ${third}, so ${verdictOn(mean, lvq, random)}.`;
  });
  return `Points against using everything. ${findings.join(" ")}`;
}

/** A class expects more documents to help, so a chart in which they harm needs a word. */
export function oddityFinding(trials: KernelTrial[], measure: Measure): string {
  const odd = SWEEPS.filter((sweep) => lossOf(trials, sweep, "random", measure) <= -LEAST_GAP);
  return odd.map(({ name }) => `${name}: even a random part beats everything, so trust that chart less.`).join(" ");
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
