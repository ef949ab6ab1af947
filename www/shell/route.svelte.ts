import { SvelteMap, SvelteSet } from "svelte/reactivity";
import { arrive } from "./place";

/** Safari refuses more than 100 changes of address in 30 seconds, and a slider makes many more. */
const WRITE_INTERVAL_MS = 320;
const MODES = ["embed", "present"];

/** A setting that may hold what the user typed or drew, which stays out of the address. */
export interface PrivateSetting {
  name: string;
  /** Nothing, unless the user's own value is in force. */
  readonly text: string | undefined;
  forget(): void;
}

/** The address's fragment, `#/path?name=value`, as reactive state. */
class Route {
  path = $state("");
  readonly #values = new SvelteMap<string, string>();
  /** Those of the page that is open. */
  readonly privateSettings = new SvelteSet<PrivateSetting>();
  /** What the page before handed to this one's settings. */
  handed: Record<string, string> = {};
  #isWritePending = false;
  /** The fragment as it was last read or written. */
  #hash = "";

  readonly embedded = $derived(this.#values.get("embed") === "1");
  readonly presenting = $derived(this.#values.get("present") === "1" && !this.embedded);
  /** A figure has the window to itself. */
  readonly isBare = $derived(this.embedded || this.presenting);
  readonly #privateValues = $derived(
    [...this.privateSettings].flatMap(({ name, text }) => (text === undefined ? [] : [[name, text] as const])),
  );
  readonly hasPrivateValues = $derived(this.#privateValues.length > 0);

  constructor() {
    this.#read();
    addEventListener("hashchange", () => {
      this.#read();
    });
    // A click may follow a link, and Back must then find this page as it was left.
    addEventListener("click", () => this.#write(), { capture: true });
  }

  get(name: string): string | undefined {
    return this.#values.get(name);
  }

  /** Sets a value, or with `undefined` removes it. */
  set(name: string, value: string | undefined): void {
    if (value === undefined) this.#values.delete(name);
    else this.#values.set(name, value);
    if (this.#isWritePending) return;
    this.#isWritePending = true;
    setTimeout(() => this.#write(), WRITE_INTERVAL_MS);
  }

  /** Goes to another page, and hands it private values that stay out of its address. */
  open(link: string, privateValues: Record<string, string>): void {
    history.pushState(null, "", link);
    this.#read();
    this.handed = privateValues;
  }

  /** A link to the page as it now stands, for a reader: whether it is presented or embedded here is left out. */
  link({ embed = false, withPrivate = false } = {}): string {
    const values = [...this.#values, ...(withPrivate ? this.#privateValues : [])].filter(
      ([name]) => !MODES.includes(name),
    );
    if (embed) values.push(["embed", "1"]);
    return location.href.replace(/#.*/, "") + href(this.path, Object.fromEntries(values));
  }

  #write(): void {
    if (!this.#isWritePending) return;
    this.#isWritePending = false;
    // The address has changed, and its event is still on the way.
    if (location.hash !== this.#hash) return;
    history.replaceState(history.state, "", href(this.path, Object.fromEntries(this.#values)));
    this.#hash = location.hash;
  }

  #read(): void {
    arrive();
    const [, path = "", query = ""] = /^#\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
    this.#hash = location.hash;
    this.path = path;
    this.#values.clear();
    this.handed = {};
    for (const [name, value] of new URLSearchParams(query)) this.#values.set(name, value);
  }
}

/** The `href` of a page, with some of its settings. */
export function href(path: string, values: Record<string, string> = {}): string {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is printed at once
  const query = new URLSearchParams(values).toString();
  return query ? `#/${path}?${query}` : `#/${path}`;
}

export const route = new Route();
