/** Font and colour come from the page. A page restyles the rest through `::part()` and two custom properties. */
export const STYLES = `
  :host {
    display: block;
    margin-block: 0.5em;
    --accent: var(--tagfall-accent, #2a76c6);
    --line: color-mix(in srgb, currentColor 30%, transparent);
    --radius: var(--tagfall-radius, 0.5em);
  }
  :host([hidden]), [hidden] { display: none !important; }
  * { box-sizing: border-box; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled { opacity: 0.6; }
  legend { padding: 0; font-weight: 600; }
  ul { display: grid; gap: 0.35em; margin: 0.4em 0; padding: 0; list-style: none; }
  ul:empty { display: none; }
  details + ul { padding-top: 0.6em; border-top: 1px solid var(--line); }
  li { display: flex; gap: 0.35em; }
  label, button, [type="search"] {
    padding: 0.45em 0.7em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
  }
  label, button { display: flex; align-items: center; gap: 0.6em; cursor: pointer; }
  li > :first-child { flex: 1; min-width: 0; }
  :disabled :is(label, button) { cursor: default; }
  :enabled :is(label, button):hover, [part~="chosen"] { border-color: var(--accent); }
  [part~="chosen"] { background: color-mix(in srgb, var(--accent) 12%, transparent); }
  label input { flex: none; width: 1.1em; height: 1.1em; margin: 0; accent-color: var(--accent); }
  .text { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  [part="path"] { display: block; }
  [part="path"], [part="score"], [part="status"] { font-size: 0.85em; opacity: 0.8; }
  [part="score"] { font-variant-numeric: tabular-nums; }
  [part="status"] { margin: 0.3em 0; }
  summary { width: fit-content; padding: 0.4em 0; cursor: pointer; }
  [type="search"] { width: 100%; margin-top: 0.3em; }
  [part="back"] { margin-top: 0.4em; border-color: transparent; font-weight: 600; }
  [part="forget"] { padding: 0.4em 0; border: 0; font-size: 0.85em; text-decoration: underline; }
  [part="results"] { max-height: 20em; padding: 2px; overflow-y: auto; }
`;
