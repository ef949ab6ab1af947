// The worker that reads the labelled data and trains on it.

import { applyCorrections, findSuspects } from "tagfall/records";
import {
  curves,
  forecastTraining,
  previewFile,
  type Progress,
  type ReadOptions,
  type Stage,
  type TaxonomyData,
  train,
} from "tagfall/train";
import { type Reporter, serve } from "../../worker/serve";
import { type Data, keyOf, type Recipe, type TrainedModel } from "../state/project";
import { forPage, load } from "./load";

const PREVIEW_ROWS = 6;
const PILOT_SECONDS = 2;
const STAGES: Record<Stage, string> = {
  reading: "counting words",
  training: "learning the labels",
  checking: "testing",
  saving: "packing the model",
};
/** Where in a taxonomy the paths of its preview stand. */
const PREVIEW_PLACES = [0.2, 0.55, 0.9];

async function prepare({ data, corrections, settings }: Recipe) {
  const { corpus, taxonomy } = await load(data);
  return {
    corpus: await applyCorrections(corpus, corrections),
    options: { ...settings, taxonomy, keepRareWords: true },
  };
}

function somePaths({ concepts, positions }: TaxonomyData): string[] {
  const pathTo = (index: number): string[] => {
    const { concept = 0, parent } = positions[index] ?? {};
    return [...(parent === undefined ? [] : pathTo(parent)), concepts[concept]?.name ?? ""];
  };
  return [...new Set(PREVIEW_PLACES.map((place) => pathTo(Math.floor(place * positions.length)).join(" › ")))];
}

/** The start of a file, if it has one that can be shown. */
const peek = async (file: File | undefined, options: ReadOptions) =>
  file && previewFile(file, { ...options, rows: PREVIEW_ROWS }).catch(() => undefined);

async function understand(data: Data) {
  const { corpus, taxonomyFile, taxonomy } = await load(data);
  const sizes = corpus.documents.length > 0 ? await curves(corpus, { taxonomy }) : undefined;
  return {
    reports: corpus.reports,
    examples: corpus.documents.slice(0, PREVIEW_ROWS),
    readyVectors: corpus.readyVectors,
    taxonomyReport: taxonomyFile?.report,
    concepts: taxonomy?.concepts.length,
    paths: taxonomy ? somePaths(taxonomy) : [],
    documents: sizes?.documents ?? 0,
    tail: sizes?.overall,
  };
}

export const jobs = {
  /** A file that cannot be understood still gets its preview, from which the user puts that right. */
  async read(data: Data) {
    const [first] = data.folder === undefined ? data.files : [];
    const seen = {
      preview: await peek(first, data.reading),
      taxonomySource: (await peek(data.taxonomyFile, { sheet: data.taxonomyReading.sheet }))?.source,
    };
    try {
      return { ...seen, understood: await understand(data), problem: undefined };
    } catch (error) {
      return { ...seen, understood: undefined, problem: forPage(error) };
    }
  },

  async forecast(recipe: Recipe) {
    const { corpus, options } = await prepare(recipe);
    return (await forecastTraining(corpus, { ...options, pilotSeconds: PILOT_SECONDS })).training;
  },

  async train(
    { keepRareWords, ...recipe }: Recipe & { keepRareWords: boolean },
    report: Reporter,
  ): Promise<TrainedModel> {
    const { corpus, options } = await prepare(recipe);
    const start = performance.now();
    const onProgress = (progress: Progress) => report.progress({ ...progress, stage: STAGES[progress.stage] });
    const trained = await train(corpus, { ...options, keepRareWords, onProgress }).catch((error: unknown) => {
      throw new Error(forPage(error));
    });
    const file = new File([trained.bytes], "model.tagfall");
    return { file, report: trained.report, recipe: keyOf(recipe), seconds: (performance.now() - start) / 1000 };
  },

  async suspects(recipe: Recipe, report: Reporter) {
    const { corpus, options } = await prepare(recipe);
    return findSuspects(corpus, { ...options, onProgress: report.progress });
  },

  async forLessons(recipe: Recipe) {
    const { corpus, options } = await prepare(recipe);
    const usable = corpus.documents.map(({ text, labels = [] }) => ({ text, labels }));
    return { documents: usable.filter(({ text, labels }) => text && labels.length > 0), taxonomy: options.taxonomy };
  },
};

export type Reading = Awaited<ReturnType<typeof jobs.read>>;
export type Understanding = Awaited<ReturnType<typeof understand>>;

serve(jobs);
