// Importing this module defines <tagfall-suggest>.

import { TagfallSuggest } from "./suggest.js";

export type { SuggestProps } from "./attributes.js";
export { TagfallSuggest };

declare global {
  interface HTMLElementTagNameMap {
    "tagfall-suggest": TagfallSuggest;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("tagfall-suggest")) {
  customElements.define("tagfall-suggest", TagfallSuggest);
}
