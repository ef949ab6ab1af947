// Decides which of a trace's nodes are drawn, and where. What is visited is open; the rest is a count.

import { maxIndex } from "d3-array";
import type { Branch } from "tagfall";
import type { Fate, Stop } from "tagfall/teach";
import { plural } from "../../frame/format";
import type { Trace } from "./jobs";

export const BOX_HEIGHT = 40;
export const LEVEL_HEIGHT = 86;
const GAP = 8;
const ROOT_WIDTH = 132;
const [NARROWEST, WIDEST] = [100, 176];

/** A scored node, with its place in the descent. */
export interface Scored extends Branch {
  parent: number;
  level: number;
  title: string;
}

export interface Box {
  node: number;
  level: number;
  title: string;
  /** "reached" is a label that was not chosen; "unvisited" lies beyond a cut, on the way to a label of interest. */
  kind: "root" | "kept" | "tag" | "reached" | "cut" | "unvisited";
  pathScore?: number;
  /** It lies on the route to the label of interest, or else to the best tag. */
  isOnRoute: boolean;
  /** Its children that were scored and are not drawn. */
  hidden: Scored[];
  parent?: Box;
  /** The middle of its top edge. */
  x: number;
  y: number;
  width: number;
}

export function titleOf({ name, labels }: Branch | Stop): string {
  return name ?? `Group of ${plural(labels, "label")}`;
}

/** Every scored node by its number, level by level and best first. */
export function scoredNodes({ steps }: Trace): Map<number, Scored> {
  const scored = steps.flatMap(({ level, visits }) =>
    visits
      .flatMap(({ node, children }) =>
        children.map((child) => ({ ...child, parent: node, level, title: titleOf(child) })),
      )
      .sort((a, b) => b.pathScore - a.pathScore || b.margin - a.margin),
  );
  return new Map(scored.map((branch) => [branch.node, branch]));
}

/** The nodes from the top level down to this one. */
export function pathTo(node: number | undefined, scored: Map<number, Scored>): Scored[] {
  const branch = node === undefined ? undefined : scored.get(node);
  return branch ? [...pathTo(branch.parent, scored), branch] : [];
}

export interface Scene {
  trace: Trace;
  scored: Map<number, Scored>;
  /** How many levels are shown. */
  step: number;
  /** The label of interest. */
  fate?: Fate;
}

export function layOut({ trace, scored, step, fate }: Scene, room: number): Box[] {
  const isFinished = step > trace.steps.length;
  const tags = trace.tags.map(({ node }) => node);
  const route = (fate?.route ?? (isFinished ? pathTo(tags[0], scored) : [])).map(({ node }) => node);
  const isDrawn = ({ node, kept, leaf }: Scored) =>
    (kept && !leaf) || tags.includes(node) || route.includes(node) || node === trace.arithmetic?.node;
  const kindOf = ({ node, kept, leaf }: Scored) =>
    tags.includes(node) ? "tag" : !kept ? "cut" : leaf ? "reached" : "kept";

  const blank = () => ({ hidden: [], x: 0, y: 0, width: ROOT_WIDTH });
  const title = `All ${plural(trace.flatClassifiers, "label")}`;
  let row: Box[] = [{ ...blank(), node: 0, level: 0, title, kind: "root", pathScore: 1, isOnRoute: true }];
  const boxes = [...row];
  const branches = [...scored.values()];

  for (let level = 1; row.length > 0 && (level <= step || isFinished); level++) {
    row = row.flatMap((parent): Box[] => {
      const children = branches.filter((branch) => branch.parent === parent.node);
      const place = { level, parent, y: level * LEVEL_HEIGHT };
      const next = fate?.route[level - 1];
      if (children.length === 0 && parent.isOnRoute && next) {
        return [{ ...blank(), ...place, node: next.node, title: titleOf(next), kind: "unvisited", isOnRoute: true }];
      }
      parent.hidden = children.filter((child) => !isDrawn(child));
      return children.filter(isDrawn).map((child) => {
        const { node, title, pathScore } = child;
        return { ...blank(), ...place, node, title, pathScore, kind: kindOf(child), isOnRoute: route.includes(node) };
      });
    });
    spread(row, room);
    boxes.push(...row);
  }
  return boxes;
}

/** Centres a row, with boxes as wide as the room allows. One that is still too long slides to show its best box. */
function spread(row: Box[], room: number): void {
  const width = Math.max(NARROWEST, Math.min(WIDEST, room / row.length - GAP));
  const centred = (index: number) => (index - (row.length - 1) / 2) * (width + GAP);
  const excess = Math.max(0, (row.length * (width + GAP) - room) / 2);
  const best = maxIndex(row, ({ isOnRoute, pathScore = 0 }) => Number(isOnRoute) + pathScore / 2);
  const slide = Math.max(-excess, Math.min(excess, centred(best)));
  row.forEach((box, index) => Object.assign(box, { width, x: centred(index) - slide }));
}
