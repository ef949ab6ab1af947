/** Follows the field whose id is in an element's `for`: its text, and whether the last word may be unfinished. */
export class Field {
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  #listening?: AbortController;
  #isPressed = false;
  isTyping = false;

  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  get text(): string {
    return this.#element()?.value ?? "";
  }

  start(): void {
    const { signal } = (this.#listening = new AbortController());
    const listen = (target: Node, type: string, listener: (event: Event) => void) =>
      target.addEventListener(type, listener, { signal, capture: true });
    // Listening at the root finds a field that is added later, or replaced.
    const [root, page] = [this.#host.getRootNode(), this.#host.ownerDocument];
    listen(root, "input", ({ target }) => {
      if (target !== this.#element()) return;
      this.isTyping = true;
      this.#isPressed = false;
      this.#onChange();
    });
    // New suggestions move what lies below them, so they wait for the end of the click that took the focus.
    const finishSoon = () => setTimeout(() => this.#finishIfLeft());
    listen(root, "focusout", finishSoon);
    listen(page, "mousedown", () => (this.#isPressed = true));
    for (const type of ["mouseup", "dragend", "keydown"]) {
      listen(page, type, () => {
        this.#isPressed = false;
        if (this.isTyping) finishSoon();
      });
    }
  }

  stop(): void {
    this.#listening?.abort();
  }

  /** Someone who goes from the field to the suggestions wants one that they saw, so that is not yet leaving. */
  #finishIfLeft(): void {
    if (!this.isTyping || this.#isPressed) return;
    const { activeElement } = this.#host.getRootNode() as Document;
    if (activeElement === this.#element() || activeElement === this.#host) return;
    this.isTyping = false;
    this.#onChange();
  }

  #element(): HTMLInputElement | null {
    if (!this.#host.isConnected) return null;
    const root = this.#host.getRootNode() as Document;
    return root.getElementById(this.#host.getAttribute("for") ?? "") as HTMLInputElement | null;
  }
}
