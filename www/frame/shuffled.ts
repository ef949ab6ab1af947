import { randomLcg } from "d3-random";

/** The items in an order that depends on the seed alone. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  // Multiplying by the golden ratio's bits keeps neighbouring seeds from starting alike.
  const random = randomLcg(Math.imul(seed + 1, 0x9e3779b9) >>> 0);
  const drawn = items.map((item) => ({ item, lot: random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}
