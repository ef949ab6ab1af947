import type { Reply, Request } from "./serve";

export interface Order extends Request {
  onreply: (reply: Reply) => void;
}

/** Feeds a worker one order at a time. */
export class Queue {
  readonly #Worker: new () => Worker;
  #worker: Worker | undefined;
  /** The first is running. */
  #orders: Order[] = [];

  constructor(WorkerClass: new () => Worker) {
    this.#Worker = WorkerClass;
  }

  add(order: Order): void {
    if (this.#orders.push(order) === 1) this.#startNext();
  }

  /** Drops an order that is still waiting. One that has started runs on. */
  withdraw(order: Order): void {
    this.#orders = this.#orders.filter((other, index) => other !== order || index === 0);
  }

  /** Wasm cannot be interrupted, so stopping a running order ends the worker, and its caches with it. */
  abort(isUnwanted: (order: Order) => boolean): void {
    const [running] = this.#orders;
    this.#orders = this.#orders.filter((order) => !isUnwanted(order));
    if (!running || !isUnwanted(running)) return;
    this.#endWorker();
    this.#startNext();
  }

  close(): void {
    this.#orders = [];
    this.#endWorker();
  }

  #endWorker(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #startNext(): void {
    const [order] = this.#orders;
    if (!order) return;
    this.#worker ??= this.#spawn();
    this.#worker.postMessage({ name: order.name, input: order.input } satisfies Request);
  }

  #spawn(): Worker {
    const worker = new this.#Worker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#deliver(data);
    };
    worker.onerror = () => {
      this.#endWorker();
      this.#deliver({ kind: "error", message: "The background worker stopped. Check your connection and try again." });
    };
    return worker;
  }

  #deliver(reply: Reply): void {
    const [order] = this.#orders;
    if (reply.kind === "result" || reply.kind === "error") {
      this.#orders.shift();
      this.#startNext();
    }
    order?.onreply(reply);
  }
}
