// Back, Forward and a reload return to where a page was left. The browser would scroll before the page's code and
// models have come, while the page is still too short.

import { recall, remember } from "./storage";

/** A page that is still growing after this long is left to it. */
const HOLD_MS = 10_000;

let entry: string | undefined;
let holding: AbortController | undefined;

/** Scrolls to `top`, and again whenever the page grows, until the reader takes over. */
function hold(top: number): void {
  const held = (holding = new AbortController());
  const observer = new ResizeObserver(() => scrollTo(0, top));
  observer.observe(document.body);
  held.signal.onabort = () => observer.disconnect();
  setTimeout(() => held.abort(), HOLD_MS);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => held.abort(), { signal: held.signal, passive: true, capture: true });
  }
}

function leave(): void {
  if (entry) remember("sessionStorage", `place:${entry}`, String(scrollY));
  holding?.abort();
}

/** Call it when the history has moved to another entry, before the page changes. */
export function arrive(): void {
  leave();
  entry = (history.state as { entry?: string } | null)?.entry;
  const top = entry && recall("sessionStorage", `place:${entry}`);
  if (top) hold(Number(top));
  if (entry) return;
  entry = Math.random().toString(36).slice(2);
  history.replaceState({ entry }, "");
}

history.scrollRestoration = "manual";
addEventListener("pagehide", leave);
