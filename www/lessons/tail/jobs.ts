import { range } from "d3-array";
import { accuracyAlongCurve, type Curves, curves, fitPowerLaw, type PowerLaw, train } from "tagfall/train";
import type { DataSet } from "../../data/dataSet";
import { loadDataSet } from "../../data/load";
import { shuffled } from "../../frame/exercises";
import { type Reporter, serve } from "../../worker/serve";
import { CUTS } from "./facts";

const FEWEST_DOCUMENTS = 50;

export interface Survey extends Curves {
  /** The fit at each cut, by the cut's percentage. All are ready, so that a drag never waits. */
  fits: Map<number, PowerLaw>;
  /** The ranks of the labels in alphabetical order. */
  alphabetical: number[];
}

export const jobs = {
  async survey(dataSet: DataSet): Promise<Survey> {
    const { train: documents, taxonomy } = await loadDataSet(dataSet);
    const all = await curves(documents, { taxonomy });
    const { points } = all.overall;
    const sizes = points.map((point) => point.documents);
    const fits = new Map<number, PowerLaw>();
    for (const cut of range(CUTS.min, CUTS.max + 1)) fits.set(cut, await fitPowerLaw(sizes, { head: cut / 100 }));
    const { compare } = new Intl.Collator("en");
    const nameAt = (rank: number) => points[rank - 1]?.name ?? "";
    const alphabetical = range(1, points.length + 1).sort((a, b) => compare(nameAt(a), nameAt(b)));
    return { ...all, fits, alphabetical };
  },

  async everyDataSet(dataSets: DataSet[]) {
    const curveOf = async (dataSet: DataSet) => {
      const { train: documents, taxonomy } = await loadDataSet(dataSet);
      return { id: dataSet.id, name: dataSet.name, curve: (await curves(documents, { taxonomy })).overall };
    };
    return Promise.all(dataSets.map(curveOf));
  },

  /** The curve of a random few of the documents, of twice as many, and so on up to all. */
  async growth(dataSet: DataSet) {
    const { train: documents, taxonomy } = await loadDataSet(dataSet);
    const labelled = documents.filter(({ labels }) => labels?.length);
    const order = shuffled(labelled, 1);
    const halvings = Math.max(0, Math.floor(Math.log2(order.length / FEWEST_DOCUMENTS)));
    const stages = range(halvings, -1, -1).map(async (halving) => {
      const { documents, overall } = await curves(order.slice(0, order.length / 2 ** halving), { taxonomy });
      return { documents, curve: overall };
    });
    return Promise.all(stages);
  },

  async accuracy(dataSet: DataSet, { progress }: Reporter) {
    const { train: documents, test, taxonomy } = await loadDataSet(dataSet);
    const model =
      dataSet.kind === "sample"
        ? dataSet.urls.lessonModel
        : (await train(documents, { taxonomy, onProgress: progress })).bytes;
    return accuracyAlongCurve(model, test);
  },
};

serve(jobs);
