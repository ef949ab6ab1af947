// How every function of `tagfall/train` reaches the full build of the engine.

import { guarded } from "../error.js";
import type * as Engine from "../generated/full/tagfall.js";
import { defined } from "../options.js";
import { compileFull, type WasmSource } from "../wasm/compile.js";
import { startFull } from "../wasm/engine.js";
import { Connection } from "../worker/connection.js";

export interface JobOptions<Progress = never> {
  /** Stops the work at once: the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Is told how far the work has come. */
  onProgress?: (progress: Progress) => void;
  /** The file `tagfall/full.wasm`, for a runtime that will not compile the copy in the package's JavaScript. */
  fullWasm?: WasmSource;
}

type Binding = (...args: never[]) => unknown;
type Jobs = {
  [Name in keyof typeof Engine as (typeof Engine)[Name] extends Binding ? Name : never]: (typeof Engine)[Name];
};

/** A binding's arguments, less the listener for progress that it may take last. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-function-type -- the generated types call a listener `Function`
type Arguments<Job extends Binding> = Parameters<Job> extends [...infer Rest, Function] ? Rest : Parameters<Job>;

/**
 * Calls a function of src/wasm that takes and gives plain data.
 *
 * It runs in a worker of its own, since wasm can only be interrupted by ending its thread, and gives its memory back no
 * other way. A caller that is a worker already, and has no `signal`, is spared the copying and runs it itself.
 */
export async function runJob<Name extends keyof Jobs, Progress>(
  name: Name,
  args: Arguments<Jobs[Name]>,
  { signal, onProgress, fullWasm }: JobOptions<Progress>,
): Promise<ReturnType<Jobs[Name]>> {
  if ("WorkerGlobalScope" in globalThis && !signal) {
    const job = (await startFull(fullWasm))[name] as (...args: unknown[]) => never;
    return guarded(() => job(...args, onProgress ?? (() => {})));
  }

  const module = await compileFull(fullWasm);
  signal?.throwIfAborted();
  const connection = new Connection();
  const stop = () => connection.close(signal?.reason);
  signal?.addEventListener("abort", stop);
  try {
    return await connection.call<never>("job", [module, name, ...args], onProgress);
  } finally {
    signal?.removeEventListener("abort", stop);
    connection.close();
  }
}

/** The options that are meant for the engine itself. */
export function settingsOf<Options extends JobOptions>(options: Options): Omit<Options, keyof JobOptions> {
  return defined({ ...options, signal: undefined, onProgress: undefined, fullWasm: undefined });
}
