import { count } from "../../frame/format";

/** A cost or a count, to three digits or so. */
export function amount(value: number): string {
  if (value >= 1e6) return value.toLocaleString("en", { notation: "compact", compactDisplay: "long" });
  if (value >= 100 || Number.isInteger(value)) return count(value);
  return value < 0.001 ? "< 0.001" : value.toFixed(value < 1 ? 3 : value < 10 ? 2 : 1);
}
