import { count } from "../../frame/format";
import type { Costed } from "./state.svelte";

/** A cost or a count, to three digits or so. */
export function amount(value: number): string {
  if (value >= 1e6) return value.toLocaleString("en", { notation: "compact", compactDisplay: "long" });
  if (value >= 100 || Number.isInteger(value)) return count(value);
  return value < 0.001 ? "< 0.001" : value.toFixed(value < 1 ? 3 : value < 10 ? 2 : 1);
}

/** Why flat's cost stops growing with the leaves, where it has. */
export function tellFlatLimit({ outline, binary: { leaves, labels } }: Costed): string {
  return outline.labels === undefined && labels < leaves
    ? ` Flat stops at ${amount(labels)}: that is how many documents there are, so no more labels can have one.`
    : "";
}
