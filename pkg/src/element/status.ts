import { isTypo, type Explanation } from "../index.js";
import type { Wording } from "./wording.js";

export type Suggestions = Pick<Explanation, "tags" | "words">;

/** What the live region says of a text's suggestions. */
export function describe(text: string, { tags, words }: Suggestions, isCalibrated: boolean, wording: Wording): string {
  if (tags.length === 0) return wording(text.trim() ? "none" : "empty");
  const corrections = words
    .filter(isTypo)
    .map(({ text, readAs }) => `${text} → ${readAs}`)
    .join(", ");
  const found = `${wording("count")} ${tags.length}${corrections && ` (${corrections})`}`;
  return isCalibrated ? found : `${found}. ${wording("uncalibrated")}`;
}
