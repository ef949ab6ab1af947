/** Everything that the element says. The attribute `text-KEY` replaces a phrase, for another language or voice. */
const PHRASES = {
  legend: "Suggested tags",
  loading: "Loading suggestions…",
  failed: "Suggestions could not be loaded.",
  empty: "Suggestions appear as you type.",
  none: "No suggestions for this text.",
  count: "Best matches:",
  uncalibrated: "These scores only rank the tags: the model was never calibrated.",
  required: "Choose a tag.",
  find: "Search or browse all tags",
  search: "Search by name",
  "no-match": "No tag has such a name.",
  open: "Open",
  back: "Back from",
  forget: "Forget my earlier choices",
};

export type Phrase = keyof typeof PHRASES;
export type Wording = (key: Phrase) => string;

export const WORDING_ATTRIBUTES = Object.keys(PHRASES).map((key) => `text-${key}`);

export const wordingOf =
  (element: Element): Wording =>
  (key) =>
    element.getAttribute(`text-${key}`) ?? PHRASES[key];
