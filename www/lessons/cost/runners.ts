// How the pilots' figure and the race show their runners.

import type { AxisSpec } from "../../chart/scales";
import { count, duration, percent } from "../../frame/format";
import type { Runner } from "./jobs";
import { nameOf } from "./learners";

export const SIZES = (["2000", "5000", "10000"] as const).map((value) => ({ value, label: count(Number(value)) }));

export const shapeOf = ({ isFlat }: Pick<Runner, "isFlat">) => (isFlat ? "flat" : "tree");
export const colourOf = ({ isFlat }: Pick<Runner, "isFlat">) => (isFlat ? "var(--series-2)" : "var(--series-1)");

/** A square for flat and a disc for a tree, so that colour is not all that tells them apart. */
export function markOf({ isFlat }: Runner, x: number, y: number, radius = 6): string {
  const half = 0.9 * radius;
  return isFlat
    ? `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`
    : `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** A logarithmic axis between whole powers of ten, around some seconds. */
export function timeAxis(label: string, seconds: number[]): AxisSpec {
  const powers = (seconds.length > 0 ? seconds : [0.02, 5]).map((value) => Math.log10(Math.max(1e-4, value)));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const ticks = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  return { label, domain: [10 ** low, 10 ** high], log: true, ticks, format: (value) => duration(value, 1) };
}

export const secondsOf = ({ forecast: { training }, seconds }: Runner) => [
  training.low,
  training.high,
  seconds ?? training.likely,
];

export const titleOf = (runner: Runner) => `${nameOf(runner.learner)}, ${shapeOf(runner)}`;

export function describe(runner: Runner): string {
  const { forecast, seconds, accuracy = 0 } = runner;
  const outcome =
    seconds === undefined ? "" : `, took ${duration(seconds)}, and is right ${percent(accuracy)} of the time`;
  return `${titleOf(runner)}: forecast ${duration(forecast.training.likely)}${outcome}.`;
}

export function rowOf(runner: Runner) {
  const { learner, forecast, seconds, accuracy } = runner;
  const { likely, low, high } = forecast.training;
  return { learner, shape: shapeOf(runner), c: forecast.exponent, forecast: likely, low, high, seconds, accuracy };
}
