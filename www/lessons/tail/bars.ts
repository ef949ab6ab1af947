// Lays out a bar for each label, in any of the first figure's views or on the way between two.

import type { RankedLabel } from "tagfall/train";
import type { Scales } from "../../chart/ranks";

/** Narrower bars are merged into columns of one pixel. */
const OWN_BAR_WIDTH = 2.5;
/** In pointing, a pixel up or down counts for this much of a pixel sideways. */
const HEIGHT_WEIGHT = 0.02;

/** In pixels, by rank less one. */
export interface Layout {
  left: Float32Array;
  right: Float32Array;
  top: Float32Array;
}

/** `slots` has each label's place along the x axis, from 1. */
export function layOut(points: readonly RankedLabel[], slots: readonly number[], { x, y }: Scales): Layout {
  const [start = 0] = x.domain();
  return {
    left: Float32Array.from(slots, (slot) => x(Math.max(start, slot - 0.5))),
    right: Float32Array.from(slots, (slot) => x(slot + 0.5)),
    top: Float32Array.from(points, ({ documents }) => y(documents)),
  };
}

export function between(from: Layout, to: Layout, share: number): Layout {
  const blend = (side: keyof Layout) => from[side].map((value, at) => value + share * ((to[side][at] ?? 0) - value));
  return share === 0 ? from : { left: blend("left"), right: blend("right"), top: blend("top") };
}

/** One path for all bars, of at most one shape a pixel: ten thousand elements would stutter. */
export function outline({ left, right, top }: Layout, floor: number): string {
  const bar = (x: number, width: number, y: number) =>
    `M${x.toFixed(1)} ${floor}V${Math.min(y, floor - 1).toFixed(1)}h${width.toFixed(1)}V${floor}z`;
  const shapes: string[] = [];
  const columns = new Map<number, number>();
  top.forEach((y, at) => {
    const [start, end] = [left[at] ?? 0, right[at] ?? 0];
    if (end - start >= OWN_BAR_WIDTH) shapes.push(bar(start, end - start - 1, y));
    else {
      for (let column = Math.floor(start); column <= Math.max(start, end - 1); column++) {
        columns.set(column, Math.min(y, columns.get(column) ?? floor));
      }
    }
  });
  for (const [column, y] of columns) shapes.push(bar(column, 1, y));
  return shapes.join("");
}

/** The rank of the bar under a place. Where many share its column of pixels, the one whose top is nearest. */
export function rankAt({ left, right, top }: Layout, x: number, y: number): number {
  let [best, least] = [0, Infinity];
  top.forEach((height, at) => {
    const aside = Math.max(0, (left[at] ?? 0) - x, x - (right[at] ?? 0));
    const distance = aside + HEIGHT_WEIGHT * Math.abs(height - y);
    if (distance < least) [best, least] = [at, distance];
  });
  return best + 1;
}
