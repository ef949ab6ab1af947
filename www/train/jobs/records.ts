// Tagging a file, and looking at how it went.

import { commonNonAnswers, holdRecords, type Judgement, type Rules } from "tagfall/records";
import { previewFile, type ReadOptions } from "tagfall/train";
import type { InWorker, Reporter } from "../../task/job";
import type { Data } from "../state/project";
import { heldCorpus, heldModel, latest, problemOf } from "./held";

/** What is tagged, and by what. */
export interface Setup {
  model: File;
  data: Data;
  file: File;
  reading: ReadOptions;
}

interface Viewpoint {
  setup: Setup;
  rules: Rules;
  judgements: Judgement[];
  /** How many doubtful texts the user has passed over. */
  skipped: number;
}

const QUEUE_LENGTH = 40;
const ROWS_SHOWN = 12;
const MATCHES = 6;

const heldRecords = latest(({ model, data, file, reading }: Setup) =>
  holdRecords(heldModel(model), file, { known: heldCorpus(data), reading }),
);

async function look({ setup, rules, judgements, skipped }: Viewpoint, inWorker: InWorker, report: Reporter) {
  const review = await heldRecords(setup).review({
    ...rules,
    ...inWorker,
    judgements,
    doubtful: QUEUE_LENGTH + skipped,
    rows: ROWS_SHOWN,
    onProgress: (progress) => report.progress({ stage: "distinct texts", ...progress }),
  });
  return { ...review, nonAnswers: rules.nonAnswers ?? (await commonNonAnswers(inWorker)) };
}

export const jobs = {
  async view(viewpoint: Viewpoint, inWorker: InWorker, report: Reporter) {
    try {
      const view = await look(viewpoint, inWorker, report);
      return { view, source: view.report.source };
    } catch (error) {
      const { file, reading } = viewpoint.setup;
      const preview = await previewFile(file, { ...reading, ...inWorker }).catch(() => undefined);
      return { problem: problemOf(error), source: preview?.source };
    }
  },

  search({ setup, query }: { setup: Setup; query: string }, inWorker: InWorker) {
    return heldRecords(setup).search(query, { ...inWorker, top: MATCHES });
  },

  export({ setup, rules, format }: { setup: Setup; rules: Rules; format: "xlsx" | "csv" }, inWorker: InWorker) {
    return heldRecords(setup).export(format, { ...rules, ...inWorker });
  },
};

export type View = Awaited<ReturnType<typeof look>>;
