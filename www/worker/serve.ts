import { messageOf } from "../frame/format";

/** How far a job has come. */
export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** What a job can tell the page while it runs. */
export interface Reporter<Result = unknown> {
  progress: (progress: Progress) => void;
  /** Shows what there is of the result so far. */
  partial: (result: Result) => void;
}

/** Functions by name. Their inputs and results are plain data. */
export type Jobs = Record<string, (input: never, report: Reporter) => unknown>;

export interface Request {
  name: string;
  input: unknown;
}

export type Reply =
  | { kind: "progress"; progress: Progress }
  | { kind: "partial" | "result"; value: unknown }
  | { kind: "error"; message: string };

/** Makes the calling module a worker that runs these jobs. A JobWorker sends it one at a time. */
export function serve(jobs: Jobs): void {
  const reply = (message: Reply) => {
    postMessage(message);
  };
  const report: Reporter = {
    progress: (progress) => {
      reply({ kind: "progress", progress });
    },
    partial: (value) => {
      reply({ kind: "partial", value });
    },
  };
  onmessage = async ({ data: { name, input } }: MessageEvent<Request>) => {
    try {
      reply({ kind: "result", value: await jobs[name]?.(input as never, report) });
    } catch (error) {
      reply({ kind: "error", message: messageOf(error) });
    }
  };
}
