import { create } from "./dom.js";

/** A tag or a label, as far as showing it goes. */
export interface Choice {
  id: string;
  name: string;
  path: string[];
  score?: number;
}

const percent = (score: number) => (score < 0.01 ? "<1%" : `${Math.round(score * 100)}%`);

/** What has been chosen, and the checkboxes or radio buttons that show it. */
export class Choices {
  readonly #chosen = new Map<string, Choice>();
  readonly #root: ShadowRoot;
  readonly #isMultiple: () => boolean;
  readonly #onPick: (choice: Choice) => void;

  constructor(root: ShadowRoot, isMultiple: () => boolean, onPick: (choice: Choice) => void) {
    this.#root = root;
    this.#isMultiple = isMultiple;
    this.#onPick = onPick;
  }

  get all(): Choice[] {
    return [...this.#chosen.values()];
  }

  set all(choices: Choice[]) {
    this.#chosen.clear();
    for (const { id, name, path } of this.#isMultiple() ? choices : choices.slice(0, 1)) {
      this.#chosen.set(id, { id, name, path });
    }
    // One label can stand both among the suggestions and in the finder.
    for (const input of this.#root.querySelectorAll<HTMLInputElement>("label input")) this.#mark(input);
  }

  get ids(): string[] {
    return [...this.#chosen.keys()];
  }

  /** A row of a list for each choice. */
  rows(choices: Choice[], group: string): HTMLLIElement[] {
    return choices.map((choice) => create("li", {}, this.control(choice, group)));
  }

  /** The control for one choice. Radio buttons of one `group` share a tab stop. */
  control(choice: Choice, group: string, { showPath = true } = {}): HTMLLabelElement {
    const input = create("input", { type: this.#isMultiple() ? "checkbox" : "radio", name: group, value: choice.id });
    input.onclick = () => {
      const wasChosen = this.#chosen.has(choice.id);
      const others = this.all.filter(({ id }) => id !== choice.id);
      // Pressing a chosen radio button takes it back, or an optional field could never be emptied.
      this.all = wasChosen ? others : this.#isMultiple() ? [...others, choice] : [choice];
      this.#onPick(choice);
    };
    const text = create("span", { class: "text" }, create("span", { part: "name" }, choice.name));
    // A whole path would make each option several lines tall.
    const branch = showPath && choice.path.at(-1);
    if (branch) text.append(create("span", { part: "path", title: choice.path.join(" › ") }, branch));
    const label = create("label", { part: "option" }, input, text);
    if (choice.score !== undefined) label.append(create("span", { part: "score" }, percent(choice.score)));
    this.#mark(input);
    return label;
  }

  #mark(input: HTMLInputElement): void {
    input.checked = this.#chosen.has(input.value);
    input.parentElement?.part.toggle("chosen", input.checked);
  }
}
