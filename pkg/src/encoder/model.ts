// Loads a model that tags with an encoder. An app that has none never downloads this.

import { guarded, TagfallError } from "../error.js";
import * as encoderBuild from "../generated/encoder/tagfall.js";
import type { WasmSource } from "../wasm/compile.js";
import { smallestThatLoads, startFull } from "../wasm/engine.js";
import { bundleOf, compileEncoder } from "./bundle.js";
import type { EncoderSource } from "./files.js";
import { type MeaningEngine, withEncoderFunctions } from "./functions.js";
import { checkedVectors, type Embed, OWN_ENCODER } from "./own.js";

/** How a model that was trained with `encoder` gets its vectors. */
export interface EncoderOptions {
  /** The encoder that it was trained with. */
  encoder?: EncoderSource;
  /** In place of `encoder`, the function that it was trained with. */
  embed?: Embed;
}

function vectorNow(embed: Embed, text: string): Float32Array | undefined {
  const vectors = embed([text]);
  if (!(vectors instanceof Promise)) return checkedVectors(vectors, 1)[0];
  vectors.catch(() => {});
  throw new TagfallError("BAD_ENCODER", "`embed` gave a promise, and a Tagger cannot wait; use `loadWorkerTagger`");
}

export async function modelWithEncoder(
  bytes: Uint8Array,
  { encoder = [], embed, signal, fullWasm }: EncoderOptions & { signal?: AbortSignal; fullWasm?: WasmSource },
): Promise<encoderBuild.LoadedModel> {
  const bundle = embed ? undefined : await bundleOf(encoder, signal);
  function loadInto(engine: MeaningEngine) {
    if (bundle) return withEncoderFunctions(engine).loadModelWithEncoder(bytes, bundle);
    return engine.loadModelWith(bytes, { name: OWN_ENCODER }, (text: string) => embed && vectorNow(embed, text));
  }
  const inFull = async () => {
    const full = await startFull(fullWasm);
    return guarded(() => loadInto(full));
  };
  // A runtime that was handed the full build may compile no other.
  if (fullWasm) return inFull();
  encoderBuild.initSync({ module: await compileEncoder() });
  return smallestThatLoads(() => guarded(() => loadInto(encoderBuild)), inFull);
}
