import { onDestroy } from "svelte";
import { type Order, Queue } from "./queue";
import type { Jobs, Progress, Reply } from "./serve";

/** One job's latest run, as reactive state. */
export class Task<Input = never, Result = unknown> {
  /** The latest result, whole or partial. It stays while the next is worked out, so that a figure does not blink. */
  result = $state.raw<Result>();
  status = $state<"idle" | "running" | "done" | "cancelled" | "failed">("idle");
  progress = $state.raw<Progress>();
  error = $state("");

  readonly #queue: Queue;
  readonly #name: string;
  #latest: Order | undefined;
  #input: unknown;

  constructor(queue: Queue, name: string) {
    this.#queue = queue;
    this.#name = name;
  }

  /** Runs the job once the worker is free. Of several calls in a row, as from a slider, only the last one counts. */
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
    this.cancel();
    this.forget();
  }

  /** Drops the result, and ignores any that is on its way. The worker, and what it has cached, lives on. */
  forget(): void {
    this.#latest = undefined;
    this.result = undefined;
    this.status = "idle";
  }

  retry(): void {
    if (this.#latest) this.#queue.withdraw(this.#latest);
    const order: Order = {
      name: this.#name,
      input: this.#input,
      onreply: (reply) => {
        if (order === this.#latest) this.#receive(reply);
      },
    };
    this.#latest = order;
    this.status = "running";
    this.progress = undefined;
    this.#queue.add(order);
  }

  cancel(): void {
    this.#latest = undefined;
    this.#queue.abort(({ name }) => name === this.#name);
    this.status = "cancelled";
  }

  #receive(reply: Reply): void {
    if (reply.kind === "progress") this.progress = reply.progress;
    else if (reply.kind === "error") {
      this.error = reply.message;
      this.result = undefined;
      this.status = "failed";
    } else {
      this.result = reply.value as Result;
      if (reply.kind === "result") this.status = "done";
    }
  }
}

type InputOf<Job extends Jobs[string]> = Parameters<Job>[0];
type ResultOf<Job extends Jobs[string]> = Awaited<ReturnType<Job>>;

/** A page's worker. Make it while a component starts; it ends with that component. */
export class JobWorker<Served extends Jobs> {
  readonly #queue: Queue;

  /** Takes the default export of `import Worker from "./jobs?worker"`. */
  constructor(WorkerClass: new () => Worker) {
    this.#queue = new Queue(WorkerClass);
    onDestroy(() => {
      this.#queue.close();
    });
  }

  /** A job whose progress and result the page shows. Make one task for each job. */
  task<Name extends keyof Served & string>(name: Name): Task<InputOf<Served[Name]>, ResultOf<Served[Name]>> {
    return new Task(this.#queue, name);
  }

  /** Runs a quick job once. */
  call<Name extends keyof Served & string>(name: Name, input: InputOf<Served[Name]>): Promise<ResultOf<Served[Name]>> {
    return new Promise((resolve, reject) => {
      const onreply = (reply: Reply) => {
        if (reply.kind === "result") resolve(reply.value as ResultOf<Served[Name]>);
        if (reply.kind === "error") reject(new Error(reply.message));
      };
      this.#queue.add({ name, input: $state.snapshot(input), onreply });
    });
  }
}
