import { withEncoderFunctions } from "../encoder/functions.js";
import { toTagfallError } from "../error.js";
import { startFull } from "../wasm/engine.js";
import { Host } from "./host.js";
import type { Channel, Listener, Order } from "./protocol.js";

/** Carries out orders on the calling thread. */
export class InlineChannel implements Channel {
  readonly #host = new Host(async (_, module) => withEncoderFunctions(await startFull(module)));
  #closed?: { reason: unknown };

  get isClosed(): boolean {
    return this.#closed !== undefined;
  }

  async send(order: Order, onProgress: Listener = () => {}): Promise<unknown> {
    if (this.#closed) throw this.#closed.reason;
    try {
      return await this.#host.perform(order, onProgress);
    } catch (thrown) {
      throw toTagfallError(thrown);
    }
  }

  close(reason?: unknown): void {
    this.#closed ??= { reason };
    // A listener for progress may have called this, and the engine cannot free what it is still using.
    queueMicrotask(() => this.#host.freeAll());
  }
}
