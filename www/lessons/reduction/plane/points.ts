// The points in the plane: made-up patterns, and the reader's own.

import { randomLcg, randomNormal } from "d3-random";
import type { Place, PlanePoint } from "tagfall/train";
import type { Setting } from "../../../frame/settings.svelte";

export const SIDE = 10;
export const MOST_POINTS = 200;
const PATTERN_POINTS = 100;
const EDGE = 0.2;

/** The nearest place that is on the plane, to two decimals. */
export function onPlane(place: Place): Place {
  const held = (value: number) => Math.round(Math.min(SIDE - EDGE, Math.max(EDGE, value)) * 100) / 100;
  return [held(place[0]), held(place[1])];
}

/** Where a point of each class would be without noise, given a number from 0 to 1; and how much noise there is. */
const PATTERNS = {
  clouds: {
    noise: 1.2,
    centre: (positive: boolean): Place => (positive ? [6.7, 6.4] : [3.3, 3.6]),
  },
  moons: {
    noise: 0.5,
    centre(positive: boolean, along: number): Place {
      const [x, y] = [2.8 * Math.cos(Math.PI * along) - 1.4, 3.6 * Math.sin(Math.PI * along) - 0.7];
      return positive ? [5 + x, 5 + y] : [5 - x, 5 - y];
    },
  },
  ring: {
    noise: 0.65,
    centre(positive: boolean, along: number): Place {
      const radius = positive ? 0.8 : 3.6;
      return [5 + radius * Math.cos(2 * Math.PI * along), 5 + radius * Math.sin(2 * Math.PI * along)];
    },
  },
};

export function patternPoints(pattern: keyof typeof PATTERNS, seed: number): PlanePoint[] {
  const random = randomLcg(Math.imul(seed, 0x9e3779b9) >>> 0);
  const noise = randomNormal.source(random)(0, PATTERNS[pattern].noise);
  return Array.from({ length: PATTERN_POINTS }, (_, index) => {
    const positive = index % 2 === 0;
    const [x, y] = PATTERNS[pattern].centre(positive, random());
    return { at: onPlane([x + noise(), y + noise()]), positive };
  });
}

/** In a link, a point is a number of seven digits: its class, then each coordinate in hundredths. */
export const drawnPoints: Setting<PlanePoint[] | null> = {
  fallback: null,
  isPrivate: true,
  print(points) {
    const code = ({ at: [x, y], positive }: PlanePoint) =>
      (positive ? 2e6 : 1e6) + Math.round(x * 100) * 1000 + Math.round(y * 100);
    return points ? points.map(code).join(".") || "none" : "";
  },
  parse(text) {
    if (!/^(none|\d{7}(\.\d{7})*)$/.test(text)) return undefined;
    const codes = text === "none" ? [] : text.split(".").map(Number);
    return codes.slice(0, MOST_POINTS).map((code) => ({
      at: onPlane([(Math.floor(code / 1000) % 1000) / 100, (code % 1000) / 100]),
      positive: code >= 2e6,
    }));
  },
};
