import type { EncoderOptions } from "./encoder/model.js";
import * as tagOnly from "./generated/tag/tagfall.js";
import { modelInLargerBuild } from "./larger.js";
import { only } from "./options.js";
import { bytesOf, type FileSource } from "./source.js";
import { createTagger, type Tagger, taggerOf } from "./tagger.js";
import { once, type WasmSource } from "./wasm/compile.js";
import { smallestThatLoads } from "./wasm/engine.js";
import { compileTagOnly } from "./wasm/tagOnly.js";

export interface LoadOptions extends EncoderOptions {
  /** Stops the download of the model. */
  signal?: AbortSignal;
  /** The file `tagfall/tag.wasm`, for a runtime that will not compile the copy in the package's JavaScript. */
  wasm?: WasmSource;
  /** Likewise `tagfall/full.wasm`. Only a model that is not linear, or is stemmed in another language, needs it. */
  fullWasm?: WasmSource;
}

export const loadOptions = (options?: LoadOptions) => only(options, ["signal", "wasm", "fullWasm", "encoder", "embed"]);

const startTagOnly = once(async (given) => {
  await tagOnly.default({ module_or_path: await compileTagOnly(given) });
  return tagOnly;
});

/** Loads a model from its address (in Node, also its path) or its bytes. */
export async function loadTagger(model: FileSource, options?: LoadOptions): Promise<Tagger> {
  const { signal, wasm, fullWasm, encoder, embed } = loadOptions(options);
  const [bytes, engine] = await Promise.all([bytesOf(model, signal), startTagOnly(wasm)]);
  signal?.throwIfAborted();
  return smallestThatLoads(
    () => createTagger(engine, bytes),
    async () => taggerOf(await modelInLargerBuild(bytes, { encoder, embed, signal, fullWasm })),
  );
}
