// `import "tagfall/element/vue"` defines the element, and tells Vue's templates of it.

import type { HTMLAttributes, PublicProps } from "vue";
import type { SuggestProps, TagfallSuggest } from "../dist/element/index.js";

export * from "../dist/element/index.js";

interface Events {
  onChange?: (event: Event & { target: TagfallSuggest }) => void;
  onError?: (event: ErrorEvent) => void;
}

/** `v-model` binds the property `value`, but is checked by this name. */
interface Model {
  modelValue?: string;
  "onUpdate:modelValue"?: (value: string) => void;
}

/** Vue checks `text-no-match` as `textNoMatch`. */
type CamelCase<Name extends string> = Name extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : Name;
type Props = { [Name in keyof SuggestProps as CamelCase<Name>]: SuggestProps[Name] };

declare module "vue" {
  interface GlobalComponents {
    "tagfall-suggest": new () => TagfallSuggest & {
      $props: Omit<HTMLAttributes, keyof Events> & PublicProps & Props & Events & Model;
    };
  }
}
