import type { AdaptiveTagger } from "../feedback/index.js";
import { loadTagger, type Tagger } from "../index.js";
import { fetched } from "../wasm/compile.js";
import type { FormControl } from "./control.js";
import { create } from "./dom.js";
import { Memory } from "./memory.js";

type Host = FormControl & { values: string[]; multiple: boolean; tagger?: Tagger };

/** What the attribute `learn` adds to an element. Without it, nothing is kept and no code that learns is fetched. */
export class Learning {
  readonly button = create("button", { type: "button", part: "forget", hidden: "" });
  readonly #host: Host;
  readonly #text: () => string;
  readonly #onChange: () => void;
  #listening?: AbortController;
  #tagger?: AdaptiveTagger;
  /** The items of the memory that the tagger has learned. */
  readonly #learned = new Set<string>();

  constructor(host: Host, text: () => string, onChange: () => void) {
    this.#host = host;
    this.#text = text;
    this.#onChange = onChange;
    this.button.onclick = () => {
      this.forget();
      // The button is gone, so the focus needs a new place.
      host.focus();
    };
  }

  async load(address: string, signal: AbortSignal): Promise<Tagger> {
    // A script may set `learn` just after `model`.
    await Promise.resolve();
    signal.throwIfAborted();
    if (!this.#host.hasAttribute("learn")) return loadTagger(address, { signal });
    const { loadAdaptiveTagger } = await fetched(import("../feedback/index.js"));
    this.#tagger = await loadAdaptiveTagger(address, { signal });
    this.#learned.clear();
    return this.#tagger;
  }

  start(): void {
    const { signal } = (this.#listening = new AbortController());
    // Capturing reads the form before the page's own listener can empty it.
    this.#host.getRootNode().addEventListener("submit", (event) => this.#keep(event), { signal, capture: true });
    addEventListener("storage", (event) => this.#memory()?.concerns(event) && this.#onChange(), { signal });
  }

  stop(): void {
    this.#listening?.abort();
  }

  forget(): void {
    (this.#memory() ?? new Memory(this.#host.name)).forget();
    this.#onChange();
  }

  /** Has the tagger learn what any tab has kept since, and unlearn what any has forgotten. */
  catchUp(): void {
    const [memory, tagger] = [this.#memory(), this.#tagger];
    const keys = memory?.keys() ?? [];
    this.button.hidden = keys.length === 0;
    if (!tagger || tagger !== this.#host.tagger) return;
    if (this.#learned.size > 0 && !keys.some((key) => this.#learned.has(key))) {
      while (tagger.undo());
      this.#learned.clear();
    }
    for (const key of keys.filter((key) => !this.#learned.has(key))) {
      this.#learned.add(key);
      memory?.replay(key, ({ text, accepted, rejected }) => {
        rejected.forEach((id) => tagger.reject(text, id));
        // A retrained model may have dropped a label, which must not come back as a new one.
        accepted.filter((id) => tagger.label(id)?.taggable).forEach((id) => tagger.accept(text, id));
      });
    }
  }

  /** A tagger that the page has set is the page's to teach. */
  #memory(): Memory | undefined {
    const [name, { tagger }] = [this.#host.getAttribute("learn"), this.#host];
    if (name === null || (tagger && tagger !== this.#tagger)) return undefined;
    return new Memory(name || this.#host.name);
  }

  #keep({ target }: Event): void {
    const [{ form, values, multiple, tagger }, text, memory] = [this.#host, this.#text(), this.#memory()];
    if (!memory || target !== form || this.#host.matches(":disabled") || values.length === 0 || !text.trim()) return;
    // Only where several could be chosen is a tag that was passed over a wrong one.
    const shown = [...(this.#host.shadowRoot?.querySelectorAll<HTMLInputElement>("[name=suggested]") ?? [])];
    const passedOver = multiple ? shown.flatMap(({ checked, value }) => (checked ? [] : value)) : [];
    const rejected = (tagger?.tag(text) ?? []).map(({ id }) => id).filter((id) => passedOver.includes(id));
    memory.add({ text, accepted: values, rejected });
    this.button.hidden = memory.keys().length === 0;
  }
}
