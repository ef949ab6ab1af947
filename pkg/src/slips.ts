import type { ExplainedWord } from "./generated/tag/tagfall.js";

/** Whether a word was mended, and not merely completed. A completion changes with each key, so it is seldom worth showing. */
export const isSlip = ({ text, readAs }: ExplainedWord): boolean => readAs?.startsWith(text.toLowerCase()) === false;
