// The plurals that a stemmer misses. Medicine is full of them.

const LATIN_AND_GREEK: [singular: RegExp, plural: string][] = [
  [/(?<=...)(um|on)$/, "a"],
  [/(?<=..)us$/, "i"],
  [/(?<=...)a$/, "ae"],
  [/(?<=...)ma$/, "mata"],
  [/(?<=..)is$/, "es"],
  [/(?<=..)[ei]x$/, "ices"],
];
const ENGLISH: typeof LATIN_AND_GREEK = [
  [/man$/, "men"],
  [/child$/, "children"],
  [/(?<=^[lm])ouse$/, "ice"],
  [/foot$/, "feet"],
  [/tooth$/, "teeth"],
  [/(?<=l|wi|kni)fe?$/, "ves"],
];

const isPluralOf = (plural: string, word: string) =>
  [...LATIN_AND_GREEK, ...ENGLISH].some(([ending, swap]) => ending.test(word) && word.replace(ending, swap) === plural);

export function differInNumber(one: string, other: string): boolean {
  const [first, second] = [one.toLowerCase(), other.toLowerCase()];
  return isPluralOf(first, second) || isPluralOf(second, first);
}
