import { SvelteMap } from "svelte/reactivity";

/** Safari refuses more than 100 changes of address in 30 seconds, and a slider makes many more. */
const WRITE_INTERVAL_MS = 320;

/** The address's fragment, `#/path?name=value`, as reactive state. */
class Route {
  path = $state("");
  readonly #values = new SvelteMap<string, string>();
  /** What the user typed or drew. It stays out of the address. */
  readonly #privateValues = new SvelteMap<string, string>();
  #isWritePending = false;

  readonly embedded = $derived(this.#values.get("embed") === "1");
  readonly hasPrivateValues = $derived(this.#privateValues.size > 0);

  constructor() {
    this.#read();
    addEventListener("hashchange", () => {
      this.#read();
    });
    // A click may follow a link, and Back must then find this page as it was left.
    addEventListener("click", () => this.#write(), { capture: true });
  }

  get(name: string): string | undefined {
    return this.#privateValues.get(name) ?? this.#values.get(name);
  }

  /** Sets a value, or with `undefined` removes it. */
  set(name: string, value: string | undefined, isPrivate = false): void {
    const [home, other] = isPrivate ? [this.#privateValues, this.#values] : [this.#values, this.#privateValues];
    other.delete(name);
    if (value === undefined) home.delete(name);
    else home.set(name, value);
    if (this.#isWritePending) return;
    this.#isWritePending = true;
    setTimeout(() => this.#write(), WRITE_INTERVAL_MS);
  }

  /** Goes to another page, and hands it private values that stay out of its address. */
  open(link: string, privateValues: Record<string, string>): void {
    history.pushState(null, "", link);
    this.#read();
    for (const [name, value] of Object.entries(privateValues)) this.#privateValues.set(name, value);
  }

  /** A link to the page as it now stands. */
  link({ embed = false, withPrivate = false } = {}): string {
    const values = [...this.#values, ...(withPrivate ? this.#privateValues : [])].filter(([name]) => name !== "embed");
    if (embed) values.push(["embed", "1"]);
    return location.href.replace(/#.*/, "") + href(this.path, Object.fromEntries(values));
  }

  #write(): void {
    if (!this.#isWritePending) return;
    this.#isWritePending = false;
    history.replaceState(null, "", this.link({ embed: this.embedded }));
  }

  #read(): void {
    const [, path = "", query = ""] = /^#\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
    this.path = path;
    this.#values.clear();
    this.#privateValues.clear();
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
