import { range } from "d3-array";
import { readAndLearn } from "tagfall/teach";
import { type HeldCorpus, largestLabels } from "tagfall/train";
import type { DataSet } from "../../data/dataSet";
import { documentsOf, splitsOf } from "../../data/splits";
import { shuffled } from "../../frame/shuffled";
import type { InWorker } from "../../task/job";
import { interleave, LONGEST_TEXT, type Shelf, TRAINING_SIZE } from "./documents";
import type { Studied } from "./state.svelte";

const UNSEEN_SIZE = 14;

/** Documents drawn at random: half with the label, and half without. */
async function pick(corpus: HeldCorpus, label: string, size: number, inWorker: InWorker) {
  const order = shuffled(range((await corpus.summary(inWorker)).rows), 1);
  const positives = new Set(await corpus.labelledRows({ ...inWorker, label }));
  async function texts(isPositive: boolean) {
    const rows = order.filter((row) => positives.has(row) === isPositive).slice(0, size / 2);
    const documents = await documentsOf(corpus, { ...inWorker, rows });
    return documents.map(({ text }) => text.replace(/[\s\p{Cc}]+/gu, " ").slice(0, LONGEST_TEXT));
  }
  return interleave(await texts(true), await texts(false));
}

export const jobs = {
  /** A few documents with the data's commonest label, and as many without it. */
  async pickDocuments(dataSet: DataSet, inWorker: InWorker): Promise<Shelf> {
    const { train, test } = splitsOf(dataSet);
    const [label = ""] = await largestLabels(train, 1, inWorker);
    const [tag = label] = await train.namesOf([label], inWorker);
    const training = await pick(train, label, TRAINING_SIZE, inWorker);
    return { tag, training, unseen: await pick(test, label, UNSEEN_SIZE, inWorker) };
  },

  async study(primer: Shelf & { stemming: boolean; stopWords: boolean }, inWorker: InWorker): Promise<Studied> {
    return { ...primer, ...(await readAndLearn(primer, inWorker)) };
  },
};
