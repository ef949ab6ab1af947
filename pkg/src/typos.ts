import type { ExplainedWord } from "./generated/tag/tagfall.js";

/** Whether a word was corrected, and not merely completed. A completion changes with each key, so it is seldom worth showing. */
export const isTypo = ({ text, readAs }: ExplainedWord): boolean => readAs?.startsWith(text.toLowerCase()) === false;

/** @deprecated Use {@link isTypo}. */
export const isSlip = isTypo;
