import type { Label, Scope, Tagger } from "../index.js";
import type { Choices } from "./choices.js";
import { create } from "./dom.js";
import type { Wording } from "./wording.js";

const MOST_MATCHES = 30;

/** Searching and browsing the taxonomy, for when the suggestions miss. */
export class Finder {
  readonly #search = create("input", { type: "search", part: "search" });
  readonly #back = create("button", { type: "button", part: "back" });
  readonly #results = create("ul", { part: "results" });
  readonly #status = create("p", { part: "status", role: "status" });
  readonly #summary = create("summary", { part: "summary" });
  readonly element = create("details", { part: "finder", hidden: "" });

  readonly #choices: Choices;
  readonly #wording: Wording;
  #tagger?: Tagger;
  #scope: Scope = {};
  /** The branches that have been opened, from the top down. */
  #trail: Label[] = [];

  constructor(choices: Choices, wording: Wording) {
    this.#choices = choices;
    this.#wording = wording;
    this.element.append(this.#summary, this.#search, this.#back, this.#results, this.#status);
    this.element.ontoggle = this.#search.oninput = () => this.#draw();
    this.#back.onclick = () => this.#go(this.#trail.slice(0, -1));
  }

  /** Starts again at the top of a tagger's taxonomy, or hides if there is none. */
  show(tagger?: Tagger, scope: Scope = {}): void {
    this.#tagger = tagger;
    this.#scope = scope;
    this.#trail = [];
    this.#summary.textContent = this.#wording("find");
    this.#search.placeholder = this.#search.ariaLabel = this.#wording("search");
    this.element.hidden = !tagger;
    this.#draw();
  }

  /** Closes, and forgets the search and the place. */
  reset(): void {
    this.#search.value = "";
    this.#trail = [];
    this.element.open = false;
  }

  #go(trail: Label[]): void {
    this.#trail = trail;
    this.#draw();
    // The button that was pressed is gone, so the focus needs a new place.
    this.#results.querySelector<HTMLElement>("input, button")?.focus();
  }

  #draw(): void {
    if (!this.#tagger || !this.element.open) return this.#results.replaceChildren();
    const query = this.#search.value.trim();
    const branch = query ? undefined : this.#trail.at(-1);
    const rows = query
      ? this.#choices.rows(this.#tagger.searchLabels(query, { ...this.#scope, top: MOST_MATCHES }), "found")
      : this.#tagger.labels(branch?.id, this.#scope).map((label) => this.#child(label));
    this.#results.replaceChildren(...rows);
    this.#results.scrollTop = 0;
    this.#status.textContent = rows.length > 0 ? "" : this.#wording("no-match");
    this.#back.hidden = !branch;
    this.#back.textContent = `‹ ${branch?.name}`;
    this.#back.ariaLabel = `${this.#wording("back")} ${branch?.name}`;
  }

  /** A label can be chosen, a branch can be opened, and a label with others below it can be both. */
  #child(label: Label): HTMLLIElement {
    const row = create("li");
    if (label.taggable) row.append(this.#choices.control(label, "found", { showPath: false }));
    if (label.hasChildren) {
      const open = create("button", { type: "button", part: "open" }, "›");
      if (!label.taggable) open.prepend(create("span", { class: "text", part: "name" }, label.name));
      open.ariaLabel = `${this.#wording("open")} ${label.name}`;
      open.onclick = () => this.#go([...this.#trail, label]);
      row.append(open);
    }
    return row;
  }
}
