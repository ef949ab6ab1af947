import { guarded } from "../error.js";
import { partOptions, runJob } from "../session/job.js";
import type { JobOptions } from "../session/session.js";
import { startFull } from "../wasm/engine.js";

/** The list that `nonAnswers` starts from: "n/a", "don't know", "refused" and so on, one on each line. */
export async function commonNonAnswers(options?: JobOptions): Promise<string> {
  const { job, settings } = partOptions(options);
  if (job.session) return runJob("commonNonAnswers", [], options);
  // Like `tagFile`, which it goes with, it needs no worker.
  const engine = await startFull(job.fullWasm);
  return guarded(() => engine.commonNonAnswers(settings));
}
