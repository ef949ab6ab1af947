import { isTypo, loadTagger, type Explanation, type Scope, type Tagger } from "../index.js";
import { Choices } from "./choices.js";
import { create } from "./dom.js";
import { Finder } from "./finder.js";
import { STYLES } from "./styles.js";
import { WORDING_ATTRIBUTES, wordingOf } from "./wording.js";

const DEFAULT_TOP = 5;

/** A server has no `HTMLElement`, and must still be able to import this module. */
const Base = globalThis.HTMLElement ?? Object;

/** `<tagfall-suggest model="…" for="field-id" name="…">`: suggests tags for a field's text, and submits the choice. */
export class TagfallSuggest extends Base {
  static readonly formAssociated = true;
  static readonly observedAttributes = [
    ...["model", "for", "name", "value", "multiple", "required", "top", "within", "exclude"],
    ...WORDING_ATTRIBUTES,
  ];

  readonly #internals = this.attachInternals();
  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #wording = wordingOf(this);
  readonly #choices = new Choices(
    this.#root,
    () => this.hasAttribute("multiple"),
    () => this.#picked(),
  );
  readonly #finder = new Finder(this.#choices, this.#wording);
  readonly #legend = create("legend", { part: "legend" });
  readonly #list = create("ul", { part: "suggestions" });
  readonly #status = create("p", { part: "status", role: "status" });
  readonly #group = create("fieldset", { part: "group" }, this.#legend, this.#status, this.#list, this.#finder.element);

  #tagger?: Tagger;
  #isCalibrated = true;
  #hasFailed = false;
  #isTyping = false;
  #loading?: AbortController;
  #listening?: AbortController;

  constructor() {
    super();
    // A constructed sheet passes a content security policy that forbids inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#group);
    // The page hears one `input` and one `change` for a pick, and nothing of the search box.
    this.#root.addEventListener("input", (event) => event.stopPropagation());
  }

  /** The ids of the chosen tags. */
  get values(): string[] {
    return this.#choices.all.map(({ id }) => id);
  }

  set values(ids: string[]) {
    this.#choices.all = ids.map((id) => this.#tagger?.label(id) ?? { id, name: id, path: [] });
    this.#suggest();
  }

  /** The loaded model. Set it, in place of the `model` attribute, to share one tagger between elements. */
  get tagger(): Tagger | undefined {
    return this.#tagger;
  }

  set tagger(tagger: Tagger | undefined) {
    this.#loading?.abort();
    this.#tagger = tagger;
    this.#isCalibrated = tagger?.summary().calibrated ?? true;
    this.#hasFailed = false;
    this.#redraw();
  }

  /** Suggests again. Call it after a script has changed the field's text, which fires no event. */
  refresh(): void {
    this.#isTyping = false;
    this.#suggest();
  }

  #suggest(): void {
    const text = this.#field()?.value ?? "";
    const options = { top: Number(this.getAttribute("top") ?? DEFAULT_TOP), typing: this.#isTyping, ...this.#scope() };
    const { tags = [], words = [] } = this.#attempt(() => this.#tagger?.explain(text, options)) ?? {};
    // What has been chosen stays in sight, whatever is typed next.
    const kept = this.#choices.all.filter(({ id }) => !tags.some((tag) => tag.id === id));
    const rows = [...kept, ...tags].map((choice) => create("li", {}, this.#choices.control(choice, "suggested")));
    this.#list.replaceChildren(...rows);
    // Writing the same words again would make a screen reader repeat them at each keystroke.
    const status = this.#describe(text, { tags, words });
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#submit();
  }

  connectedCallback(): void {
    this.#listening = new AbortController();
    // Listening at the root finds a field that is added later, or replaced.
    const onInput = ({ target }: Event) => {
      if (target !== this.#field()) return;
      this.#isTyping = true;
      this.#suggest();
    };
    this.getRootNode().addEventListener("input", onInput, { signal: this.#listening.signal, capture: true });
    this.#redraw();
  }

  disconnectedCallback(): void {
    this.#listening?.abort();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "model") void this.#load(now);
    else if (name === "value" || name === "multiple") this.#reset();
    else this.#redraw();
  }

  formResetCallback(): void {
    // The field may be reset after this element.
    setTimeout(() => this.refresh());
    this.#reset();
  }

  formDisabledCallback(disabled: boolean): void {
    this.#group.disabled = disabled;
  }

  formStateRestoreCallback(state: string): void {
    this.values = JSON.parse(state) as string[];
  }

  async #load(address: string | null): Promise<void> {
    this.tagger = undefined;
    if (!address) return;
    const { signal } = (this.#loading = new AbortController());
    try {
      const tagger = await loadTagger(address, { signal });
      if (signal.aborted) return;
      this.tagger = tagger;
      this.dispatchEvent(new Event("load"));
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #attempt<Result>(call: () => Result): Result | undefined {
    try {
      return call();
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #fail(error: unknown): void {
    this.#hasFailed = true;
    this.#status.textContent = this.#wording("failed");
    this.#submit();
    const event = new ErrorEvent("error", { error, message: (error as Error).message, cancelable: true });
    if (this.dispatchEvent(event)) console.error(error);
  }

  #field(): HTMLInputElement | null {
    if (!this.isConnected) return null;
    return (this.getRootNode() as Document).getElementById(this.getAttribute("for") ?? "") as HTMLInputElement | null;
  }

  /** Ids may hold spaces and commas, so an attribute lists them between bars. */
  #ids(attribute: string): string[] {
    return (this.getAttribute(attribute) ?? "").split("|").flatMap((id) => id.trim() || []);
  }

  #scope(): Scope {
    return { within: this.#ids("within"), exclude: this.#ids("exclude") };
  }

  #reset(): void {
    this.values = this.#ids("value");
  }

  #redraw(): void {
    // With a model, what failed was an attribute, which may now be right.
    if (this.#tagger) this.#hasFailed = false;
    this.#legend.textContent = this.#wording("legend");
    this.#attempt(() => this.#finder.show(this.#tagger, this.#scope()));
    // Setting them again looks their names up in the current model.
    this.values = [...this.values];
  }

  #describe(text: string, { tags, words }: Pick<Explanation, "tags" | "words">): string {
    if (this.#hasFailed) return this.#wording("failed");
    if (!this.#tagger) return this.#wording("loading");
    if (tags.length === 0) return this.#wording(text.trim() ? "none" : "empty");
    const corrections = words
      .filter(isTypo)
      .map(({ text, readAs }) => `${text} → ${readAs}`)
      .join(", ");
    const found = `${this.#wording("count")} ${tags.length}${corrections && ` (${corrections})`}`;
    return this.#isCalibrated ? found : `${found}. ${this.#wording("uncalibrated")}`;
  }

  #picked(): void {
    // Redrawing the list would take the focus from a control in it.
    if (this.#list.contains(this.#root.activeElement)) this.#submit();
    else this.#suggest();
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  #submit(): void {
    const name = this.getAttribute("name");
    const entries = new FormData();
    if (name) for (const id of this.values) entries.append(name, id);
    this.#internals.setFormValue(entries, JSON.stringify(this.values));
    // Nobody should be kept from sending a form by a choice that cannot be made.
    const valueMissing = this.hasAttribute("required") && this.values.length === 0 && !this.#hasFailed;
    const anchor = this.#root.querySelector<HTMLElement>("label input, summary") ?? undefined;
    this.#internals.setValidity({ valueMissing }, this.#wording("required"), anchor);
  }
}
