// A record's text is a string, or an array with a string for each of its columns.

import type { Input } from "tagfall";

export const columnsOf = (text: Input): string[] => typeof text === "string" ? [text] : text.map((part) => (typeof part === "string" ? part : part.join(":")));

/** Equal for equal texts, as two arrays never are. */
export const keyOfText = (text: Input) => JSON.stringify(columnsOf(text));

export const isSameText = (one: Input, other: Input) => keyOfText(one) === keyOfText(other);

export const inOneLine = (text: Input) => columnsOf(text).join(" · ");
