// How the reader's view of the tree is written in a link.

import type { Setting } from "../../frame/settings.svelte";

export const ZOOMS: [least: number, most: number] = [0.15, 3];

/** How far the view is from the one that follows the step. It holds while that is on the same node. */
export interface Pan {
  node: number;
  x: number;
  y: number;
}

export const pan: Setting<Pan | null> = {
  fallback: null,
  print: (value) => (value ? [value.node, value.x, value.y].map(Math.round).join("_") : ""),
  parse(text) {
    if (!/^\d{1,9}(_-?\d{1,5}){2}$/.test(text)) return undefined;
    const [node = 0, x = 0, y = 0] = text.split("_").map(Number);
    return { node, x, y };
  },
};
