// The worker that holds the file being tagged.

import { commonNonAnswers, type Judgement, type Rules, tagFile, type TaggedFile } from "tagfall/records";
import { previewFile, type ReadOptions } from "tagfall/train";
import { type Reporter, serve } from "../../worker/serve";
import { type Data, keyOf } from "../state/project";
import { forPage, load } from "./load";

/** All that a job needs, since a worker that was cancelled has forgotten the last. */
export interface Setup {
  model: File;
  data: Data;
  file: File;
  reading: ReadOptions;
  rules: Rules;
}

const QUEUE_LENGTH = 40;
const ROWS_SHOWN = 12;
const MATCHES = 6;

let latest: { key: string; tagged: TaggedFile } | undefined;

async function open({ rules, ...inputs }: Setup, report: Reporter): Promise<TaggedFile> {
  const key = keyOf(inputs);
  if (latest?.key !== key) {
    latest?.tagged.dispose();
    latest = undefined;
    const { corpus, taxonomy } = await load(inputs.data);
    const tagged = await tagFile(inputs.model, inputs.file, {
      known: corpus,
      taxonomy,
      reading: inputs.reading,
      onProgress: (progress) => report.progress({ stage: "distinct texts", ...progress }),
    });
    latest = { key, tagged };
  }
  latest.tagged.setRules(rules);
  return latest.tagged;
}

async function look(setup: Setup, judgements: Judgement[], queueLength: number, report: Reporter) {
  const tagged = await open(setup, report);
  return {
    report: tagged.report,
    tally: tagged.tally(),
    queue: tagged.doubtful(queueLength),
    audit: tagged.audit(judgements),
    rows: tagged.rows(ROWS_SHOWN),
    nonAnswers: setup.rules.nonAnswers ?? (await commonNonAnswers()),
  };
}

export const jobs = {
  async view(
    { setup, judgements, skipped }: { setup: Setup; judgements: Judgement[]; skipped: number },
    report: Reporter,
  ) {
    try {
      const view = await look(setup, judgements, QUEUE_LENGTH + skipped, report);
      return { view, source: view.report.source };
    } catch (error) {
      const preview = await previewFile(setup.file, setup.reading).catch(() => undefined);
      return { problem: forPage(error), source: preview?.source };
    }
  },

  async search({ setup, query }: { setup: Setup; query: string }, report: Reporter) {
    return (await open(setup, report)).search(query, MATCHES);
  },

  async export({ setup, format }: { setup: Setup; format: "xlsx" | "csv" }, report: Reporter) {
    return (await open(setup, report)).export(format);
  },
};

export type View = Awaited<ReturnType<typeof look>>;

serve(jobs);
