import type { Place } from "tagfall/train";
import { type Exercise, multipleChoice, numeric } from "../../exercises/exercise";
import type { Sheets } from "../../exercises/sheet";
import { apart, plural } from "../../frame/format";
import { shuffled } from "../../frame/shuffled";
import type { InWorker } from "../../task/job";
import { jobs, type Plane } from "./jobs";
import { arrivalAt, KERNELS, type Method, spell } from "./plane/arrivals";
import { patternPoints } from "./plane/points";

/** A student has only the digits that the question prints. */
const asPrinted = ([x, y]: Place): Place => [Number(x.toFixed(2)), Number(y.toFixed(2))];

const arrivalsOf = (plane: Plane, method: Method, seed: number) =>
  shuffled(
    plane.points.flatMap((_, index) => arrivalAt(plane, method, index + 1) ?? []),
    seed,
  );

function joinsOrOpens(plane: Plane, seed: number): Exercise[] {
  // A near miss would turn on digits that the question rounds away.
  const isClear = (distance = 0) => Math.abs(distance - plane.distance) > 0.05 && distance > 0.5 * plane.distance;
  const arrival = arrivalsOf(plane, "mean", seed + 1).find(({ nearest }) => isClear(nearest?.distance));
  if (!arrival?.nearest) return [];
  const [[x, y], [nearestX, nearestY]] = [arrival.point.at, asPrinted(arrival.nearest.at)];
  const choices = ["It joins that group", "It opens a new group"];
  return [
    multipleChoice({
      topic: "Joining or opening a group",
      question: `The threshold is ${String(plane.distance)}. A point arrives at ${spell(arrival.point.at)}, and the nearest representative is at ${spell(arrival.nearest.at)}. What happens?`,
      choices,
      answer: choices[arrival.opened ? 1 : 0] ?? "",
      hint: "Find the distance by Pythagoras, and hold it against the threshold.",
      explanation: `The distance is ${Math.hypot(x - nearestX, y - nearestY).toFixed(2)}.`,
    }),
  ];
}

function whereItMoves(plane: Plane, method: Method, seed: number): Exercise[] {
  const arrival = arrivalsOf(plane, method, seed).find(
    ({ opened, members, point, nearest }) =>
      !opened && members > 2 && Math.abs(point.at[0] - (nearest?.at[0] ?? 0)) > 0.3,
  );
  if (!arrival?.nearest) return [];
  const rule = method === "lvq" ? `by LVQ at a rate of ${String(plane.rate)}` : "by the mean";
  const part = method === "lvq" ? String(plane.rate) : `1/${String(arrival.members)}`;
  const [from] = asPrinted(arrival.nearest.at);
  const answer = from + (method === "lvq" ? plane.rate : 1 / arrival.members) * (arrival.point.at[0] - from);
  return [
    numeric({
      topic: `Moving by ${method === "lvq" ? "LVQ" : "the mean"}`,
      question: `A group of ${String(arrival.members - 1)} points has its representative at ${spell(arrival.nearest.at)}. A point at ${spell(arrival.point.at)} joins it. What is the representative's first coordinate now, ${rule}?`,
      answer,
      step: 0.01,
      hint: `It moves a part of the way to the new point: ${method === "lvq" ? "the rate" : "one over the group's new size"}.`,
      explanation: `It moves ${part} of the way, to ${Number(answer.toFixed(4))}.`,
    }),
  ];
}

function howManyStay({ lvq, cut }: Plane): Exercise {
  const support = lvq.groups.filter(({ multiplier }) => multiplier > 0);
  const listed = support.map(
    ({ multiplier, members }) => `${apart(multiplier, cut, 3)[0]} (${String(members.length)})`,
  );
  const kept = lvq.fates.filter((fate) => fate === "kept").length;
  return numeric({
    topic: "The points that stay",
    question: `Of ${String(lvq.groups.length)} groups, these have a multiplier above 0, each with its number of points in brackets: ${listed.join(", ")}. How many points are in the groups that pass a cut of ${String(cut)}?`,
    answer: kept,
    hint: "A group stays whole if its multiplier is above the cut. Count points, not groups.",
    explanation: `That is ${plural(kept, "point")} of the ${String(lvq.fates.length)}.`,
  });
}

async function exercisesOn(inWorker: InWorker, seed: number): Promise<Exercise[]> {
  const pick = (values: number[], salt: number) => shuffled(values, 3 * seed + salt)[0] ?? 0;
  const input = {
    points: patternPoints("clouds", seed),
    distance: pick([1.2, 1.4, 1.6], 0),
    rate: pick([0.6, 0.7, 0.8, 0.9], 1),
    cut: pick([0.25, 0.5, 0.75], 2),
    kernel: KERNELS.straight,
  };
  const plane = await jobs.plane(input, inWorker);
  return [
    ...joinsOrOpens(plane, seed),
    ...whereItMoves(plane, "mean", seed),
    ...whereItMoves(plane, "lvq", seed + 2),
    howManyStay(plane),
  ];
}

export const sheets: Sheets = { prepare: (_, inWorker) => (number) => exercisesOn(inWorker, number) };
