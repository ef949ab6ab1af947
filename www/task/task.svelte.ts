import { onDestroy } from "svelte";
import { Session } from "tagfall/train";
import type { Job, Progress } from "./job";
import { messageOf } from "./message";

/** A session that ends with the component that is starting. */
export function startSession(): Session {
  const session = new Session();
  onDestroy(() => session.dispose());
  return session;
}

/** How a job stands, and how to stop it or start it again. */
export type TaskState = Readonly<Pick<Task, "status" | "progress" | "error" | "cancel" | "retry">>;

/** One job's latest run, as reactive state. Make it while a component starts; it stops with that component. */
export class Task<Input = never, Result = unknown> {
  /** The latest result, whole or partial. It stays while the next is worked out, so that a figure does not blink. */
  result = $state.raw<Result>();
  status = $state<"idle" | "running" | "done" | "cancelled" | "failed">("idle");
  progress = $state.raw<Progress>();
  error = $state("");

  readonly #job: Job<never, Result>;
  readonly #session: Session;
  #input: unknown;
  /** The run whose outcome is wanted, and the run in progress. They differ while the one waits for the other. */
  #wanted: AbortController | undefined;
  #running: AbortController | undefined;

  /** One that is `lasting` belongs to no component, and runs until it is done or cleared. */
  constructor(job: Job<Input, Result>, session: Session, { lasting = false } = {}) {
    this.#job = job;
    this.#session = session;
    if (!lasting) onDestroy(() => this.#stop());
  }

  /** Runs the job after the run in progress. Of several calls in a row, as from a slider, only the last one counts. */
  run(input: Input): void {
    this.#input = $state.snapshot(input);
    this.retry();
  }

  /** Like `run`, for a slow job: it stops the run in progress, and forgets the old result. */
  restart(input: Input): void {
    this.clear();
    this.run(input);
  }

  /** Stops the job and forgets it, as if it had never run. */
  clear(): void {
    this.#stop();
    this.forget();
  }

  /** Drops the result, and ignores any that is on its way. The session keeps what it has read. */
  forget(): void {
    this.#wanted = undefined;
    this.result = undefined;
    this.status = "idle";
  }

  retry(): void {
    this.#wanted = new AbortController();
    this.status = "running";
    this.progress = undefined;
    if (!this.#running) void this.#perform(this.#wanted);
  }

  cancel(): void {
    this.#stop();
    this.status = "cancelled";
  }

  #stop(): void {
    this.#running?.abort();
    this.#wanted = this.#running = undefined;
  }

  async #perform(run: AbortController): Promise<void> {
    this.#running = run;
    const show = (news: Partial<Pick<Task<Input, Result>, "result" | "status" | "progress" | "error">>) => {
      if (run === this.#wanted) Object.assign(this, news);
    };
    try {
      const result = await this.#job(
        this.#input as never,
        { session: this.#session, signal: run.signal },
        { progress: (progress) => show({ progress }), partial: (result) => show({ result }) },
      );
      show({ result, status: "done" });
    } catch (error) {
      show({ result: undefined, status: "failed", error: messageOf(error) });
    }
    if (run !== this.#running) return;
    this.#running = undefined;
    if (this.#wanted && this.#wanted !== run) void this.#perform(this.#wanted);
  }
}
