import type { Place, PlanePoint } from "tagfall/train";
import type { Settings } from "../state.svelte";
import { MOST_POINTS, onPlane, patternPoints } from "./points";

/** The points, and the reader's changes to them. */
export class PointEditor {
  /** What a click on the plane does. */
  tool = $state<"blue" | "orange" | "erase">("blue");
  readonly points: PlanePoint[];
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.points = $derived(settings.points ?? patternPoints(settings.pattern, settings.seed));
  }

  /** The point that came last, which the keyboard acts on. */
  get current(): number {
    return Math.min(this.#settings.arrival, this.points.length) - 1;
  }

  /** The index of the nearest point within reach, or -1. */
  find([x, y]: Place, reach: number): number {
    const distances = this.points.map(({ at }) => Math.hypot(at[0] - x, at[1] - y));
    return distances.indexOf(Math.min(reach, ...distances));
  }

  /** The new point comes next, so the reader keeps their place. */
  add(place: Place): void {
    if (this.points.length >= MOST_POINTS) return;
    const next = this.current + 1;
    this.#settings.points = this.points.toSpliced(next, 0, { at: onPlane(place), positive: this.tool !== "orange" });
    this.#settings.arrival = next + 1;
  }

  move(index: number, place: Place): void {
    this.#settings.points = this.points.map((point, at) => (at === index ? { ...point, at: onPlane(place) } : point));
  }

  remove(index: number): void {
    if (index < 0) return;
    if (index <= this.current) this.#settings.arrival = this.current;
    this.#settings.points = this.points.filter((_, at) => at !== index);
  }
}
