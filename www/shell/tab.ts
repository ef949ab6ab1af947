import { SvelteMap } from "svelte/reactivity";
import { recall, remember } from "./storage";

const written = new SvelteMap<string, string | undefined>();

/** Texts that last as long as the tab, through reloads and links, as reactive state. */
export const tab = {
  get(key: string): string | undefined {
    return written.has(key) ? written.get(key) : recall("sessionStorage", key);
  },

  /** Keeps a text, or with `undefined` drops it. */
  set(key: string, text: string | undefined): void {
    written.set(key, text);
    remember("sessionStorage", key, text);
  },
};
