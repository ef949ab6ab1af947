/** A server has no `HTMLElement`, and must still be able to import this module. */
const Base = globalThis.HTMLElement ?? Object;

/** What a control tells its form. */
interface FormState {
  /** Each is submitted under the control's name. */
  values: string[];
  /** What the browser hands back after Back or a reload. */
  saved: string;
  /** What to say if a required value is missing, and otherwise nothing. */
  missing?: string;
  /** Where the browser puts the focus and its message. If that cannot be focused, it refuses the form in silence. */
  anchor: HTMLElement;
}

/** The members that every native form control has. */
export class FormControl extends Base {
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  #state?: FormState;
  #customError = "";

  constructor() {
    super();
    // Without a role, a <label> would name nothing.
    this.#internals.role = "group";
  }

  get type(): string {
    return this.localName;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set name(name: string | null | undefined) {
    this.reflect("name", name);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", Boolean(disabled));
  }

  get required(): boolean {
    return this.hasAttribute("required");
  }

  set required(required: boolean) {
    this.toggleAttribute("required", Boolean(required));
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** React sets a property wherever there is one, so this takes the attribute's value: a form's id. */
  set form(id: string | null | undefined) {
    this.reflect("form", id);
  }

  get labels(): NodeListOf<HTMLLabelElement> {
    return this.#internals.labels as NodeListOf<HTMLLabelElement>;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.willValidate ? this.#internals.validationMessage : "";
  }

  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  setCustomValidity(message: string): void {
    this.#customError = message;
    if (this.#state) this.tellForm(this.#state);
  }

  protected tellForm(state: FormState): void {
    this.#state = state;
    const entries = new FormData();
    if (this.name) for (const value of state.values) entries.append(this.name, value);
    this.#internals.setFormValue(entries, state.saved);
    const flags = { valueMissing: state.missing !== undefined, customError: this.#customError !== "" };
    // An empty message would throw.
    this.#internals.setValidity(flags, this.#customError || state.missing || " ", state.anchor);
  }

  protected reflect(attribute: string, value: string | null | undefined): void {
    if (value === null || value === undefined) this.removeAttribute(attribute);
    else this.setAttribute(attribute, value);
  }

  /** A property that was set before the element was defined hides its accessor. This hands each one over. */
  protected adoptEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (!(name in Object.getPrototypeOf(this))) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}
