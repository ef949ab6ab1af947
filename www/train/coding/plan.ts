// Coding from nothing: which text comes next, when to learn again, and whether it still pays.

import type { Input } from "tagfall";
import { keyOfRecord, type Turn } from "../state/history";
import { isCurrent, keyOf, type Payoff, type Project, type Recipe, recipeOf, turnsOf } from "../state/project";
import { plainKeyOf } from "../state/text";

/** Up to each size of the random sample, one turn in so many goes to it. */
const SAMPLING = [
  { upTo: 100, oneIn: 4 },
  { upTo: 300, oneIn: 8 },
];
/** The first round of picks is this share of the texts, within limits, and each later one a third of that. */
const FIRST_ROUND = { share: 1 / 30, least: 21, most: 300 };
/** A model may lag by a tenth of the decisions, and by this many at most. */
const MOST_LAG = 25;
/** Whether coding pays is weighed every so many picked decisions, from twice that on. */
const PAYOFF_STEP = 50;
const PAYOFF_SAMPLE = 50;
/** A smaller gain could not be told from chance on a sample of this size. */
const LEAST_GAIN = 0.02;

/** The texts that have been decided or passed over, by their plain keys. */
export const takenOf = (project: Project) =>
  new Set([...project.corrections, ...turnsOf(project)].map(({ text }) => plainKeyOf(text)));

export function isRandomDue(turns: Pick<Turn, "isRandom">[]): boolean {
  const drawn = turns.filter(({ isRandom }) => isRandom).length;
  const picksSince = turns.length - 1 - turns.findLastIndex(({ isRandom }) => isRandom);
  const oneIn = SAMPLING.find(({ upTo }) => drawn < upTo)?.oneIn;
  return oneIn !== undefined && picksSince >= oneIn - 1;
}

export function roundOf(texts: number, isFirst: boolean): number {
  const { share, least, most } = FIRST_ROUND;
  return Math.round(Math.min(most, Math.max(least, texts * share)) / (isFirst ? 1 : 3));
}

export const firstFree = (texts: Input[], taken: Set<string>) => texts.find((text) => !taken.has(plainKeyOf(text)));

/** There is something to learn, which the model has not. */
export function isBehind(project: Project): boolean {
  const { data, corrections } = recipeOf(project);
  const hasLabels = data.files.length > 0 || corrections.some(({ labels }) => labels.length > 0);
  const hasNamesAlone = data.taxonomyFile !== undefined && corrections.length === 0;
  return (hasLabels || hasNamesAlone) && !isCurrent(project.model, project);
}

/** Whether to learn again without waiting for a pause. */
export function isFarBehind(project: Project): boolean {
  if (!project.model) return true;
  const [learned, wanted] = [JSON.parse(project.model.recipe) as Recipe, recipeOf(project)];
  const basisOf = ({ data, settings, meaning }: Recipe) => keyOf([data, settings, meaning]);
  const decisionsOf = ({ corrections, sample = [] }: Recipe) => new Set([...corrections, ...sample].map(keyOfRecord));
  const [then, now] = [decisionsOf(learned), decisionsOf(wanted)];
  const lag = [...now].filter((key) => !then.has(key)).length + [...then].filter((key) => !now.has(key)).length;
  return basisOf(learned) !== basisOf(wanted) || lag >= Math.min(MOST_LAG, now.size / 10);
}

/** What a payoff holds for, once there are enough decisions to weigh one. */
export function payoffSubjectOf({ data, settings, meaning, corrections, sample = [] }: Recipe): string | undefined {
  const steps = Math.floor(corrections.length / PAYOFF_STEP);
  return steps >= 2 && sample.length >= PAYOFF_SAMPLE ? keyOf([data, settings, meaning, steps]) : undefined;
}

/** Reviewing settles one text a decision, so teaching pays while a decision puts more than one other text right. */
export const stillPays = ({ decisions, before, after }: Payoff, textsLeft: number) =>
  after - before >= Math.max(LEAST_GAIN, decisions / Math.max(1, textsLeft));
