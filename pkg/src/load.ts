import type { EncoderOptions } from "./encoder/tagger.js";
import { TagfallError } from "./error.js";
import { only } from "./options.js";
import { bytesOf, type FileSource } from "./source.js";
import { createTagger, type Tagger } from "./tagger.js";
import { fetched, type WasmSource } from "./wasm/compile.js";
import { startFull, startTagOnly } from "./wasm/engine.js";

export interface LoadOptions extends EncoderOptions {
  /** Stops the download of the model. */
  signal?: AbortSignal;
  /** The file `tagfall/tag.wasm`, for a runtime that will not compile the copy in the package's JavaScript. */
  wasm?: WasmSource;
  /** Likewise `tagfall/full.wasm`. Only a model that is not linear, or is stemmed in another language, needs it. */
  fullWasm?: WasmSource;
}

export const loadOptions = (options?: LoadOptions) => only(options, ["signal", "wasm", "fullWasm", "encoder", "embed"]);

/** Tries the small build of the engine, and turns to the full one only if the model needs it. */
export async function smallestThatLoads<Result>(
  tagOnly: () => Result | Promise<Result>,
  full: () => Promise<Result>,
): Promise<Result> {
  try {
    return await tagOnly();
  } catch (error) {
    if (error instanceof TagfallError && error.code === "NEEDS_FULL_BUILD") return full();
    throw error;
  }
}

/** Loads a model from its address (in Node, also its path) or its bytes. */
export async function loadTagger(model: FileSource, options?: LoadOptions): Promise<Tagger> {
  const { signal, wasm, fullWasm, encoder, embed } = loadOptions(options);
  const [bytes, engine] = await Promise.all([bytesOf(model, signal), startTagOnly(wasm)]);
  signal?.throwIfAborted();
  return smallestThatLoads(
    () => createTagger(engine, bytes),
    async () => {
      const full = await startFull(fullWasm);
      if (!encoder && !embed) return createTagger(full, bytes);
      return (await fetched(import("./encoder/tagger.js"))).taggerWithEncoder(full, bytes, { encoder, embed }, signal);
    },
  );
}
