import { key, urlSettings } from "../frame/settings.svelte";
import type { DataSet, OwnData, Sample } from "./dataSet";
import { samples } from "./samples";

/** What stands for the user's data in a link, as in `#/descent?data=own`. */
export const OWN = "own";

let ownData = $state.raw<OwnData>();

interface Offer {
  name: string;
  documents: { text: string; labels: string[] }[];
  /** As `readTaxonomy` gives it. */
  taxonomy?: unknown;
}

/** Offers the user's data to every lesson, until the tab closes. With no argument, withdraws it. */
export function offerOwnData(offer?: Offer): void {
  if (!offer) {
    ownData = undefined;
    return;
  }
  const { name, documents, taxonomy } = offer;
  const content = new Blob([JSON.stringify({ documents, taxonomy })]);
  const spread = [0.1, 0.35, 0.6, 0.85].map((share) => documents[Math.floor(share * documents.length)]?.text ?? "");
  const examples = spread.filter((text, index) => text && spread.indexOf(text) === index);
  ownData = { kind: "own", id: `${OWN}-${String(performance.now())}`, name, noun: "documents", examples, content };
}

/** The data set that a page's link names. Make it while the page starts, and show it with a DataSetPicker. */
export class DataSetChoice {
  readonly #settings = urlSettings({ data: key() });
  readonly #fallback: Sample;

  constructor(fallback: Sample) {
    this.#fallback = fallback;
  }

  get options(): DataSet[] {
    return ownData ? [...samples, ownData] : samples;
  }

  get current(): DataSet {
    if (this.#settings.data === OWN && ownData) return ownData;
    return samples.find(({ id }) => id === this.#settings.data) ?? this.#fallback;
  }

  set current(dataSet: DataSet) {
    this.#settings.data = dataSet.kind === "own" ? OWN : dataSet === this.#fallback ? "" : dataSet.id;
  }

  /** The link is about somebody's own data, which this tab does not hold. */
  get isMissing(): boolean {
    return this.#settings.data === OWN && !ownData;
  }
}
