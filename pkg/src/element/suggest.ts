import type { Scope, Tagger } from "../index.js";
import { type Choice, Choices } from "./choices.js";
import { FormControl } from "./control.js";
import { create } from "./dom.js";
import { Field } from "./field.js";
import { Finder } from "./finder.js";
import { handleKeys } from "./keys.js";
import { Learning } from "./learning.js";
import { describe, type Suggestions } from "./status.js";
import { STYLES } from "./styles.js";
import { WORDING_ATTRIBUTES, wordingOf } from "./wording.js";

const DEFAULT_TOP = 5;

/** Ids may hold spaces and commas, so a list has bars between them. */
const splitIds = (list: string | null) => (list ?? "").split("|").flatMap((id) => id.trim() || []);

/** `<tagfall-suggest model="…" for="field-id" name="…">`: suggests tags for a field's text, and submits the choice. */
export class TagfallSuggest extends FormControl {
  static readonly observedAttributes = [
    ...["model", "for", "name", "value", "multiple", "required", "top", "within", "exclude", "learn"],
    ...WORDING_ATTRIBUTES,
  ];

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #wording = wordingOf(this);
  readonly #field = new Field(this, () => this.#suggest());
  readonly #choices = new Choices(
    this.#root,
    () => this.multiple,
    (choice) => this.#picked(choice),
  );
  readonly #finder = new Finder(this.#choices, this.#wording);
  readonly #learning = new Learning(
    this,
    () => this.#field.text,
    () => this.#suggest(),
  );
  readonly #legend = create("legend", { part: "legend" });
  readonly #list = create("ul", { part: "suggestions" });
  /** What was chosen in the finder since the list was drawn. Above the finder, it would move that under the pointer. */
  readonly #added = create("ul", { part: "suggestions" });
  readonly #status = create("p", { part: "status", role: "status" });
  readonly #group = create("fieldset", { part: "group" });

  #tagger?: Tagger;
  #loading?: AbortController;
  #isCalibrated = true;
  #hasFailed = false;
  #hasConnected = false;
  /** The ids that were asked for. A framework may set them before the `tagger` or the `multiple` that allows them. */
  #wanted: string[] = [];
  /** HTML's dirty flag: once a user or a script has chosen, the `value` attribute waits for a reset. */
  #isDirty = false;

  constructor() {
    super();
    // A constructed sheet passes a content security policy that forbids inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#group.append(
      this.#legend,
      this.#status,
      this.#list,
      this.#finder.element,
      this.#added,
      this.#learning.button,
    );
    this.#root.append(this.#group);
    handleKeys(this.#root);
    // The page hears one `input` and one `change` for a pick, and nothing of the search box.
    this.#root.addEventListener("input", (event) => event.stopPropagation());
    this.#submit();
  }

  /** The ids of the chosen tags. Those that the model cannot give are left out. */
  get values(): string[] {
    return this.#choices.ids;
  }

  set values(ids: readonly string[] | null | undefined) {
    this.#isDirty = true;
    this.#choose(Array.from(ids ?? [], String));
  }

  /** The chosen id, or `""`. Several have bars between them, as in the attribute. */
  get value(): string {
    return this.values.join("|");
  }

  set value(list: string | null | undefined) {
    const text = String(list ?? "");
    // React and Vue hand a template's `value` attribute to this property, before they put the element in the page.
    if (!this.#hasConnected && !this.isConnected && !this.hasAttribute("value")) this.defaultValue = text;
    // An id that itself holds a bar survives being written back.
    this.values = text && text === this.value ? this.values : splitIds(text);
  }

  /** The `value` attribute. */
  get defaultValue(): string {
    return this.getAttribute("value") ?? "";
  }

  set defaultValue(list: string | null | undefined) {
    this.reflect("value", list);
  }

  get multiple(): boolean {
    return this.hasAttribute("multiple");
  }

  set multiple(multiple: boolean) {
    this.toggleAttribute("multiple", Boolean(multiple));
  }

  /** Whether it learns from what is submitted. Setting a string also names its memory. */
  get learn(): boolean {
    return this.hasAttribute("learn");
  }

  set learn(learn: boolean | string | null | undefined) {
    this.reflect("learn", typeof learn === "string" ? learn : learn ? "" : null);
  }

  /** Forgets the choices that `learn` has kept, in every tab. */
  forget(): void {
    this.#learning.forget();
  }

  /** The loaded model. Set it, in place of the `model` attribute, to share one tagger between elements. */
  get tagger(): Tagger | undefined {
    return this.#tagger;
  }

  set tagger(tagger: Tagger | null | undefined) {
    if ((tagger ?? undefined) !== this.#tagger) this.#use(tagger ?? undefined);
  }

  /** Suggests again. Call it after a script has changed the field's text, which fires no event. */
  refresh(): void {
    this.#field.isTyping = false;
    this.#suggest();
  }

  connectedCallback(): void {
    this.#hasConnected = true;
    this.adoptEarlyProperties();
    this.#field.start();
    this.#learning.start();
    this.#redraw();
  }

  disconnectedCallback(): void {
    this.#field.stop();
    this.#learning.stop();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "multiple" && now === null) this.#wanted = this.values.slice(0, 1);
    if (name === "model") void this.#load(now);
    else if (name === "learn" && this.hasAttribute("model")) void this.#load(this.getAttribute("model"));
    else if (name === "name" || name === "required") this.#submit();
    else if (name !== "value") this.#redraw();
    else if (!this.#isDirty) this.#choose(splitIds(now));
  }

  formResetCallback(): void {
    this.#isDirty = false;
    this.#finder.reset();
    this.#choose(splitIds(this.defaultValue));
    // The field may be reset after this element.
    setTimeout(() => this.refresh());
  }

  formDisabledCallback(disabled: boolean): void {
    this.#group.disabled = disabled;
    // A disabled fieldset leaves a <summary> working.
    this.#finder.element.inert = disabled;
  }

  formStateRestoreCallback(state: string, reason: "restore" | "autocomplete"): void {
    const ids = reason === "restore" ? (JSON.parse(state) as string[] | null) : splitIds(state);
    if (ids) this.values = ids;
    setTimeout(() => this.refresh());
  }

  async #load(address: string | null): Promise<void> {
    this.#use(undefined);
    if (!address) return;
    const { signal } = (this.#loading = new AbortController());
    try {
      const tagger = await this.#learning.load(address, signal);
      if (signal.aborted) return;
      this.#use(tagger);
      this.dispatchEvent(new Event("load"));
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #use(tagger: Tagger | undefined): void {
    this.#isCalibrated = tagger?.summary().calibrated ?? true;
    this.#loading?.abort();
    this.#tagger = tagger;
    this.#hasFailed = false;
    this.#redraw();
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

  #scope(): Scope {
    return { within: splitIds(this.getAttribute("within")), exclude: splitIds(this.getAttribute("exclude")) };
  }

  /** Without a model the ids are taken on trust, so that a form which is sent early loses no stored value. */
  #lookUp(): void {
    const tagger = this.#tagger;
    const labels = tagger && this.#attempt(() => this.#wanted.flatMap((id) => tagger.label(id) ?? []));
    this.#choices.all =
      labels?.filter(({ taggable }) => taggable) ?? this.#wanted.map((id) => ({ id, name: id, path: [] }));
  }

  #choose(ids: string[]): void {
    const before = JSON.stringify(this.values);
    this.#wanted = ids;
    this.#lookUp();
    // A framework writes each pick back, which must not redraw the list in use.
    if (JSON.stringify(this.values) === before) this.#submit();
    else this.#suggest();
  }

  #redraw(): void {
    // With a model, what failed was an attribute, which may now be right.
    if (this.#tagger) this.#hasFailed = false;
    this.#legend.textContent = this.#wording("legend");
    this.#learning.button.textContent = this.#wording("forget");
    this.#attempt(() => this.#finder.show(this.#tagger, this.#scope()));
    this.#lookUp();
    this.#suggest();
  }

  #suggest(): void {
    this.#learning.catchUp();
    const { text, isTyping } = this.#field;
    const options = { top: Number(this.getAttribute("top") ?? DEFAULT_TOP), typing: isTyping, ...this.#scope() };
    const { tags = [], words = [] } = this.#attempt(() => this.#tagger?.explain(text, options)) ?? {};
    const focused = this.#root.activeElement;
    // What has been chosen stays in sight, whatever is typed next.
    const kept = this.#choices.all.filter(({ id }) => !tags.some((tag) => tag.id === id));
    this.#list.replaceChildren(...this.#choices.rows([...kept, ...tags], "suggested"));
    this.#added.replaceChildren();
    // Writing the same words again would make a screen reader repeat them at each keystroke.
    const status = this.#describe(text, { tags, words });
    if (this.#status.textContent !== status) this.#status.textContent = status;
    if (focused && (!focused.isConnected || focused === this.#status)) this.#firstControl().focus();
    this.#submit();
  }

  #describe(text: string, suggestions: Suggestions): string {
    if (this.#hasFailed) return this.#wording("failed");
    return this.#tagger ? describe(text, suggestions, this.#isCalibrated, this.#wording) : this.#wording("loading");
  }

  #picked(choice: Choice): void {
    this.#isDirty = true;
    this.#wanted = this.values;
    const shown = [this.#list, this.#added].flatMap((list) => [...list.querySelectorAll("input")]);
    if (!shown.some(({ value }) => value === choice.id)) {
      if (!this.multiple) this.#added.replaceChildren();
      this.#added.append(...this.#choices.rows([choice], "added"));
    }
    this.#submit();
    this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** Until there is something to choose, the status line stands in. */
  #firstControl(): HTMLElement {
    const control = this.#root.querySelector<HTMLElement>("label input, details:not([hidden]) summary");
    if (control) this.#status.removeAttribute("tabindex");
    else this.#status.tabIndex = -1;
    return control ?? this.#status;
  }

  #submit(): void {
    const { values } = this;
    // Nobody should be kept from sending a form by a choice that cannot be made.
    const isMissing = this.required && values.length === 0 && !this.#hasFailed;
    const message = this.#wording("required") + (this.#tagger ? "" : ` ${this.#wording("loading")}`);
    this.tellForm({
      values,
      saved: JSON.stringify(this.#isDirty ? values : null),
      missing: isMissing ? message : undefined,
      anchor: this.#firstControl(),
    });
  }
}
