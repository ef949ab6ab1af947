import type { PrimerText } from "tagfall/teach";

/** The lesson's documents, and the one tag that its classifier learns. */
export interface Shelf {
  tag: string;
  training: PrimerText[];
  unseen: PrimerText[];
}

export const TRAINING_SIZE = 12;
export const LONGEST_TEXT = 160;

/** In a link, a document is a line, after a + or a − for its label. */
export function printDocuments(examples?: PrimerText[] | null): string {
  return (examples ?? []).map(({ text, positive }) => (positive ? "+" : "-") + text).join("\n");
}

export function parseDocuments(lines: string): PrimerText[] | undefined {
  const examples = lines.split("\n", TRAINING_SIZE);
  if (!examples.every((line) => /^[+-]/.test(line))) return undefined;
  return examples.map((line) => ({ text: line.slice(1, LONGEST_TEXT + 1), positive: line.startsWith("+") }));
}

/** Alternates the two kinds, so that a classifier which meets them one by one sees both early. */
export function interleave(positives: string[], negatives: string[]): PrimerText[] {
  const places = Array.from({ length: Math.max(positives.length, negatives.length) }, (_, index) => index);
  return places.flatMap((index) => [
    ...positives.slice(index, index + 1).map((text) => ({ text, positive: true })),
    ...negatives.slice(index, index + 1).map((text) => ({ text, positive: false })),
  ]);
}

/** Written for this lesson. Kitchens and gardens share their nouns, so the classifier has something to get wrong. */
export const kitchenAndGarden: Shelf = {
  tag: "cooking",
  training: interleave(
    [
      "Roast the tomatoes with garlic and oil",
      "Boil the potatoes in salted water",
      "Fry onions in oil, then fry the garlic",
      "Baking bread in a hot oven",
      "Stir basil into the boiling soup",
      "Roasted beans with salt and butter",
    ],
    [
      "Plant the tomatoes in rich soil",
      "Watering seedlings in the sun",
      "Dig the soil and plant the potatoes",
      "Prune the roses in spring",
      "Sow basil seeds in a pot of soil",
      "Beans grow tall in the spring sun",
    ],
  ),
  unseen: interleave(
    [
      "Fried potatoes with garlic butter",
      "Bake the onions in the oven",
      "A hot soup of beans",
      "Boil a pot of water",
      "Tomatoes and basil on bread",
      "A rich sauce of sun dried tomatoes",
      "Roast it with salt and oil",
    ],
    [
      "Sow the seeds in spring",
      "Roses grow in rich soil",
      "Water the seedlings",
      "Planting garlic and onions",
      "Plant beans in the sun",
      "Dig up the potatoes",
      "Oil the shears, then prune",
    ],
  ),
};
