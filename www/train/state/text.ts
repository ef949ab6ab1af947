// A record's text is a string, an array with a string for each of its columns, or a precomputed vector's pairs.

import type { Input } from "tagfall";

/** The engine holds a value in single precision, so its 0.1 arrives as 0.10000000149011612. */
function inFewestDigits(value: number): number {
  const roundings = Array.from({ length: 9 }, (_, digits) => Number(value.toPrecision(digits + 1)));
  return roundings.find((rounded) => Math.fround(rounded) === value) ?? value;
}

/** A vector is one column, of `index:value` pairs. */
export function columnsOf(text: Input): string[] {
  if (typeof text === "string") return [text];
  if (text.every((part) => typeof part === "string")) return text;
  return [text.map(([index, value]) => `${index}:${inFewestDigits(value)}`).join(" ")];
}

/** Equal for equal texts, as two arrays never are. */
export const keyOfText = (text: Input) => JSON.stringify(columnsOf(text));

/** Equal for texts that one decision holds for: they differ only in case, spacing, or the punctuation that ends a phrase. */
export const plainKeyOf = (text: Input) =>
  keyOfText(
    columnsOf(text).map((column) =>
      column
        .toLowerCase()
        .replace(/[.,;!?]*(\s+|$)/g, " ")
        .trim(),
    ),
  );

export const isSameText = (one: Input, other: Input) => keyOfText(one) === keyOfText(other);

export const inOneLine = (text: Input) => columnsOf(text).join(" · ");
