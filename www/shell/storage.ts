// Web storage throws where it is blocked, as in a third party's iframe. What is kept here is only a convenience.

type Store = "localStorage" | "sessionStorage";

export function recall(store: Store, key: string): string | undefined {
  try {
    return window[store].getItem(`tagfall:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or with `undefined` removes it. */
export function remember(store: Store, key: string, value: string | undefined): void {
  try {
    if (value === undefined) window[store].removeItem(`tagfall:${key}`);
    else window[store].setItem(`tagfall:${key}`, value);
  } catch {
    // The value lasts as long as the page.
  }
}
