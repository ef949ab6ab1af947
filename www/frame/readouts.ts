// What a figure shows beside its picture: the values of its controls, and its large numbers.

const wordsIn = (element?: Element | null) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";

function readoutOf(element: Element): string | undefined {
  if (element instanceof HTMLInputElement) return wordsIn(element.closest("label"));
  if (element.matches("[data-stat]"))
    return `${element.getAttribute("data-stat")}: ${wordsIn(element.querySelector("b"))}`;
  const name = wordsIn(element.querySelector(".field-name"));
  // A slider's name includes its value.
  if (element.querySelector("[type=range]")) return name;
  const chosen = element.querySelector("option:checked, label:has(:checked)");
  const value = chosen ? wordsIn(chosen) : element.querySelector<HTMLInputElement>("[type=number]")?.value;
  return value && `${name}: ${value}`;
}

/** The lines and legends to put under a saved picture, so that it can be read without the page. */
export function readoutsAround(plot: HTMLElement, caption: string): Node[] {
  const page = plot.closest("main") ?? plot;
  const outside = (selector: string) =>
    [...page.querySelectorAll(selector)].filter((element) => !plot.contains(element) && !element.closest("dialog"));
  const values = outside(".field, [data-stat], [type=checkbox]:checked").flatMap((one) => readoutOf(one) || []);
  const lines = [caption, values.join(" · ")].filter(Boolean).map((text) => {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    line.style.margin = "8px 0 0";
    return line;
  });
  return [...outside("[aria-label=Legend]").map((legend) => legend.cloneNode(true)), ...lines];
}
