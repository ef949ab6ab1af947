const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/**
 * Arrow keys move through a list, Space chooses or takes back, and Enter chooses. Left to itself, a radio button would
 * be chosen by an arrow key, and never given up.
 */
export function handleKeys(root: ShadowRoot): void {
  root.addEventListener("keydown", (event) => {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
    const row = (target as Element).closest("li");
    if (!row || altKey || ctrlKey || metaKey) return;
    const step = STEPS[key];
    if (step) {
      event.preventDefault();
      const isMirrored = /Left|Right/.test(key) && getComputedStyle(row).direction === "rtl";
      const rows = [...(row.parentElement?.children ?? [])];
      const next = rows.at((rows.indexOf(row) + (isMirrored ? -step : step)) % rows.length);
      next?.querySelector<HTMLElement>("input, button")?.focus();
    } else if (target instanceof HTMLInputElement && (key === " " || key === "Enter")) {
      event.preventDefault();
      if (!repeat && (key === " " || !target.checked)) target.click();
    }
  });
  // Tab leaves a group of radio buttons. Browsers see to that only while the focus is on the chosen one.
  for (const type of ["focusin", "focusout"]) {
    root.addEventListener(type, ({ target }) => {
      for (const radio of (target as Element).closest("ul")?.querySelectorAll<HTMLElement>("[type=radio]") ?? []) {
        const isPassed = type === "focusin" && radio !== target && (target as Element).matches("input");
        radio.tabIndex = isPassed ? -1 : 0;
      }
    });
  }
  // Firefox would click again as Space comes up.
  root.addEventListener("keyup", (event) => {
    if ((event as KeyboardEvent).key === " " && (event.target as Element).matches("li input")) event.preventDefault();
  });
}
