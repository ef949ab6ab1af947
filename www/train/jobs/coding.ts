// Coding a file from nothing: reading it, picking its texts, and offering labels for one.

import type { Input, Tag } from "tagfall";
import { previewFile, select } from "tagfall/train";
import type { InWorker, Reporter } from "../../task/job";
import { heldEncoder } from "../state/encoder";
import type { Correction } from "../state/history";
import type { Data, Payoff, Recipe, TrainedModel, Uncoded } from "../state/project";
import { jobs as training } from "./data";
import { heldCorpus, heldModel, heldUncoded, latest, problemOf, sheetsOf } from "./held";

const EVERY_ROW = 2 ** 32 - 1;
/** Rows are picked among this many, drawn at random. Each round tags them all. */
const POOL_SIZE = 10_000;
const EXAMPLES = 4;
const CANDIDATES = 5;
const MATCHES = 6;

export type DataToCode = Data & { uncoded: Uncoded };

interface Round {
  pool: Input[];
  taken: Input[];
  count: number;
  model?: TrainedModel;
}

interface Asking {
  data: Data;
  model?: TrainedModel;
  text: Input;
  isRandom: boolean;
  /** The labels that were given lately, latest first, and those that the model has learned. */
  recent: string[];
  learned: string[];
}

const labelsOf = latest(({ data, corrections }: { data: Data; corrections: Correction[] }) =>
  heldCorpus(data).corrected(corrections),
);
const asDocuments = (texts: Input[]) => texts.map((text) => ({ text }));

export const jobs = {
  /** A file that cannot be understood still shows its columns, from which the user puts that right. */
  async read(data: DataToCode, inWorker: InWorker) {
    try {
      const corpus = heldUncoded(data);
      const [report] = (await corpus.summary(inWorker)).reports;
      const rows = Array(Math.min(report?.rows ?? 0, EXAMPLES)).keys();
      return { report, source: report?.source, examples: await corpus.documents({ ...inWorker, rows }) };
    } catch (error) {
      const { file, reading } = data.uncoded;
      const preview = await previewFile(file, { ...reading, ...inWorker }).catch(() => undefined);
      return { problem: problemOf(error), source: preview?.source ?? (await sheetsOf(file, reading, inWorker)) };
    }
  },

  /** How many distinct texts have no label, and the first of them in their random order. */
  async draw(data: DataToCode, inWorker: InWorker) {
    const [corpus, labelled] = [heldUncoded(data), heldCorpus(data)];
    const known = labelled.select(await labelled.labelledRows(inWorker));
    const drawing = select(corpus, { ...inWorker, known, random: true, count: EVERY_ROW });
    const rows = await drawing.finally(() => known.release());
    const pool = await corpus.documents({ ...inWorker, rows: rows.subarray(0, POOL_SIZE) });
    return { texts: rows.length, pool: pool.map(({ text }) => text) };
  },

  async pick({ pool, taken, count, model }: Round, inWorker: InWorker, report: Reporter) {
    const rows = await select(asDocuments(pool), {
      ...inWorker,
      count,
      known: asDocuments(taken),
      model: model?.file,
      encoder: model?.report.model.encoder ? heldEncoder : undefined,
      onProgress: (progress) => report.progress({ ...progress, stage: "reading for meaning" }),
    });
    return [...rows].map((row) => pool[row] ?? "");
  },

  /** The model's best labels, and then recent ones that it cannot offer. A score that only ranks them is left out. */
  async offer({ data, model, text, isRandom, recent, learned }: Asking, inWorker: InWorker) {
    const guessing = model && heldModel(model.file).tagger(inWorker).tag(text, { top: CANDIDATES });
    // A model that cannot tag, as when its encoder has been cleared, must not stop the coding. Learning says why.
    const guesses = (await guessing?.catch(() => [])) ?? [];
    const others = recent.filter((label) => !guesses.some(({ id }) => id === label));
    const ids = guesses.length < CANDIDATES ? others : others.filter((label) => !learned.includes(label));
    const names = ids.length > 0 ? await jobs.names({ data, labels: ids }, inWorker) : [];
    const candidates: Tag[] = [
      ...guesses.map((tag) => ({ ...tag, score: model?.report.model.calibrated ? tag.score : 0 })),
      ...ids.map((id, at) => ({ id, name: names[at] ?? id, score: 0, path: [] })),
    ];
    return { text, isRandom, candidates: candidates.slice(0, Math.max(CANDIDATES, guesses.length + 2)) };
  },

  names({ data, labels }: { data: Data; labels: string[] }, inWorker: InWorker) {
    return heldCorpus(data).namesOf(labels, inWorker);
  },

  search({ query, ...labels }: { data: Data; corrections: Correction[]; query: string }, inWorker: InWorker) {
    return labelsOf(labels).search(query, { ...inWorker, top: MATCHES });
  },

  /** What the later half of a model's decisions gained on its random sample. Nothing, if the sample cannot tell yet. */
  async weigh({ recipe, after }: { recipe: Recipe; after: number }, inWorker: InWorker, report: Reporter) {
    const corrections = recipe.corrections.slice(0, Math.ceil(recipe.corrections.length / 2));
    const earlier = await training.train({ ...recipe, corrections, keepRareWords: true }, inWorker, report);
    const before = earlier.report.estimate?.evaluation.accuracy.value;
    const decisions = recipe.corrections.length - corrections.length;
    return before === undefined ? undefined : ({ decisions, before, after } satisfies Payoff);
  },
};

export type Drawing = Awaited<ReturnType<typeof jobs.draw>>;
