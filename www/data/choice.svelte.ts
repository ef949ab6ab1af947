import { key, urlSettings } from "../frame/settings.svelte";
import { OWN } from "../shell/own";
import type { DataSet, OwnData, Sample } from "./dataSet";
import { samples } from "./samples";
import { setOwnSplits, type Splits } from "./splits";

let ownData = $state.raw<OwnData>();

/** Offers the user's data to every lesson, until the tab closes. With no argument, withdraws it. */
export function offerOwnData(offer?: { name: string; examples: string[]; splits: Splits }): void {
  setOwnSplits(offer?.splits);
  const id = `${OWN}-${String(performance.now())}`;
  ownData = offer && { kind: "own", id, name: offer.name, noun: "documents", examples: offer.examples };
}

/** The samples, and the user's own data if this tab holds any. */
export const dataSets = (): DataSet[] => (ownData ? [...samples, ownData] : samples);

/** The data set that a page's link names. Make it while the page starts, and show it with a DataSetPicker. */
export class DataSetChoice {
  readonly #settings = urlSettings({ data: key() });
  readonly #fallback: Sample;

  constructor(fallback: Sample) {
    this.#fallback = fallback;
  }

  get options(): DataSet[] {
    return dataSets();
  }

  get current(): DataSet {
    if (this.#settings.data === OWN && ownData) return ownData;
    return samples.find(({ id }) => id === this.#settings.data) ?? this.#fallback;
  }

  set current(dataSet: DataSet) {
    this.#settings.data = dataSet.kind === "own" ? OWN : dataSet === this.#fallback ? "" : dataSet.id;
  }

  /** Tells the current data from any other, and is the same after a reload, unlike the id of the user's own. */
  get key(): string {
    const { kind, id, name, examples } = this.current;
    return kind === "own" ? [OWN, name, ...examples].join(" ") : id;
  }

  /** The link is about somebody's own data, which this tab does not hold. */
  get isMissing(): boolean {
    return this.#settings.data === OWN && !ownData;
  }
}
