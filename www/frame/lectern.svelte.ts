import { createContext } from "svelte";

/** What a figure's Player lets the lectern do. */
export interface Stepper {
  readonly step: number;
  readonly last: number;
  /** Its steps follow each other too quickly to be read out. */
  readonly isHurrying: boolean;
  goTo(step: number): void;
  toggle(): void;
}

/** Where a lesson's keys meet the Player of the figure that is showing. */
export class Lectern {
  player = $state.raw<Stepper>();
  /** The end at which the next Player is to open, when a clicker has turned to its figure. */
  opening = $state<"first" | "last">();
}

export const [getLectern, setLectern] = createContext<Lectern>();
