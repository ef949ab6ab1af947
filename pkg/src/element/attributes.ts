import type { Tagger } from "../index.js";
import type { Phrase } from "./wording.js";

/** What a template can give `<tagfall-suggest>`. The types for React and Vue in pkg/types are made from it. */
export interface SuggestProps extends Partial<Record<`text-${Phrase}`, string>> {
  model?: string;
  tagger?: Tagger;
  for?: string;
  name?: string;
  form?: string;
  multiple?: boolean;
  required?: boolean;
  disabled?: boolean;
  value?: string;
  values?: readonly string[];
  defaultValue?: string;
  top?: number | `${number}`;
  within?: string;
  exclude?: string;
  learn?: boolean | string;
}
