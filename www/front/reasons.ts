import { max, rollups, sum } from "d3-array";
import type { ExplainedTag, ExplainedWord } from "tagfall";

/** A word counted for a tag if it gave at least this much of what the strongest word gave. */
const LEAST_SHARE = 0.15;
const MOST_WORDS = 8;

/** A word that counted, by its index in the text, and its part of all that counted. */
export interface Reason {
  word: number;
  part: number;
}

export const spelling = ({ text, readAs }: ExplainedWord) => readAs ?? text;

/** For each word of a text, the index at which it first stands. */
export function firstPlaces(words: ExplainedWord[]): number[] {
  const keys = words.map((word) => spelling(word).toLowerCase());
  const first = new Map(keys.map((key, index) => [key, index] as const).reverse());
  return keys.map((key, index) => first.get(key) ?? index);
}

/** The words that counted for a tag, strongest first. One that is repeated is taken as one. */
export function reasonsFor({ shares }: ExplainedTag, places: number[]): Reason[] {
  const totals = rollups(
    shares.keys(),
    (repeats) => sum(repeats, (index) => shares[index]),
    (index) => places[index] ?? index,
  );
  const least = LEAST_SHARE * (max(totals, ([, share]) => share) ?? 0);
  const counted = totals
    .filter(([, share]) => share > 0 && share >= least)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_WORDS);
  const total = sum(counted, ([, share]) => share);
  return counted.map(([word, share]) => ({ word, part: share / total }));
}
