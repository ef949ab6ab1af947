// What the first three figures say under their pictures.

import { plural } from "../../frame/format";
import type { focusOf, Studied } from "./state.svelte";

type Focus = ReturnType<typeof focusOf>;
const MOST_NAMED = 5;

/** A document's words in the order of their terms, since the order in which they were written is forgotten. */
export function bagOf({ documents }: Studied, index: number) {
  const words = documents[index]?.words ?? [];
  return words.toSorted((a, b) => (a.stem ?? a.text).localeCompare(b.stem ?? b.text, "en"));
}

export function tellBags(studied: Studied): string {
  const bags = studied.training.map((_, index) =>
    bagOf(studied, index)
      .flatMap(({ stem }) => stem ?? [])
      .join(" "),
  );
  const second = bags.findIndex((bag, index) => bag !== "" && bags.indexOf(bag) < index);
  const twins = [bags.indexOf(bags[second] ?? ""), second].map((index) => `“${studied.training[index]?.text}”`);
  return second < 0
    ? "Each text is cut into words, and their order is forgotten. What is left is a bag of words."
    : `${twins.join(" and ")} give the same bag of words, so the machine cannot tell them apart.`;
}

export function tellWeight({ distinctTexts }: Studied, { index, cell, column }: Focus): string {
  if (!cell || !column) return `Document ${index + 1} has no terms.`;
  return (
    `“${column.stem}” is in ${column.documents} of ${plural(distinctTexts, "document")}, so its rarity is ` +
    `1 + ln(${1 + distinctTexts}/${1 + column.documents}), or ${column.idf.toFixed(1)} to the nearest half. ` +
    `It stands here ${plural(cell.count, "time")}, and weighs ${cell.value.toFixed(2)}.`
  );
}

export function tellNearest(
  { training, documents, columns }: Studied,
  { index, nearest, likeness, cells }: Focus,
): string {
  if (nearest === index || !likeness[nearest]) return `Document ${index + 1} shares no term with any other.`;
  const shared = cells.filter(({ column }) => documents[nearest]?.cells.some((cell) => cell.column === column));
  const names = shared.slice(0, MOST_NAMED).map(({ column }) => `“${columns[column]?.stem}”`);
  if (shared.length > MOST_NAMED) names.push(`${shared.length - MOST_NAMED} more`);
  return (
    `Most like document ${index + 1} is ${nearest + 1}, “${training[nearest]?.text}”, at ${likeness[nearest].toFixed(2)}. ` +
    `They share ${new Intl.ListFormat("en-GB").format(names)}.`
  );
}
