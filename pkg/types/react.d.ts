// `import "tagfall/element/react"` defines the element, and tells JSX of it.

import type { ChangeEventHandler, DetailedHTMLProps, HTMLAttributes } from "react";
import type { SuggestProps, TagfallSuggest } from "../dist/element/index.js";

export * from "../dist/element/index.js";

interface Events {
  onChange?: ChangeEventHandler<TagfallSuggest>;
  /** React hears `load` and `error` from a custom element only by these names, in lower case. */
  onload?: (event: Event) => void;
  onerror?: (event: ErrorEvent) => void;
}

type Replaced = keyof SuggestProps | keyof Events | "onLoad" | "onError";
type Common = Omit<DetailedHTMLProps<HTMLAttributes<TagfallSuggest>, TagfallSuggest>, Replaced>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "tagfall-suggest": Common & SuggestProps & Events;
    }
  }
}
