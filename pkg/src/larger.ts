// Loads a model that a small build of the engine has refused.

import { guarded } from "./error.js";
import type { LoadedModel } from "./generated/full/tagfall.js";
import type { LoadOptions } from "./load.js";
import { fetched } from "./wasm/compile.js";
import { startFull } from "./wasm/engine.js";

export async function modelInLargerBuild(bytes: Uint8Array, options: LoadOptions): Promise<LoadedModel> {
  if (options.encoder || options.embed) {
    return (await fetched(import("./encoder/model.js"))).modelWithEncoder(bytes, options);
  }
  const full = await startFull(options.fullWasm);
  return guarded(() => full.loadModel(bytes));
}
