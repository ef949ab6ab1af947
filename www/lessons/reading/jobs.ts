import { greatest, rollup } from "d3-array";
import { readAndLearn } from "tagfall/teach";
import type { DataSet } from "../../data/dataSet";
import { loadDataSet } from "../../data/load";
import { shuffled } from "../../frame/exercises";
import { serve } from "../../worker/serve";
import { interleave, LONGEST_TEXT, type Shelf, TRAINING_SIZE } from "./documents";
import type { Studied } from "./state.svelte";

const UNSEEN_SIZE = 14;

export const jobs = {
  /** A few documents with the data's commonest label, and as many without it. */
  async pickDocuments(dataSet: DataSet): Promise<Shelf> {
    const { train, test, taxonomy } = await loadDataSet(dataSet);
    const labels = train.flatMap(({ labels = [] }) => labels);
    const counts = rollup(labels, (uses) => uses.length, String);
    const [label = ""] = greatest(counts, ([, uses]) => uses) ?? [];

    function pick(documents: typeof train, size: number) {
      const texts = (positive: boolean) =>
        shuffled(documents, 1)
          .filter(({ labels = [] }) => labels.includes(label) === positive)
          .slice(0, size / 2)
          .map(({ text }) => text.replace(/[\s\p{Cc}]+/gu, " ").slice(0, LONGEST_TEXT));
      return interleave(texts(true), texts(false));
    }
    const tag = taxonomy?.concepts.find(({ id }) => id === label)?.name ?? label;
    return { tag, training: pick(train, TRAINING_SIZE), unseen: pick(test, UNSEEN_SIZE) };
  },

  async study(primer: Shelf & { stemming: boolean; stopWords: boolean }): Promise<Studied> {
    return { ...primer, ...(await readAndLearn(primer)) };
  },
};

serve(jobs);
