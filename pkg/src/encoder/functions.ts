// Joins an encoder to a build of the engine, on the thread that runs both.

import { TagfallError } from "../error.js";
import { type EncoderId, initSync, LoadedEncoder, type loadModelWith } from "../generated/encoder/tagfall.js";
import type { EncoderBundle } from "./bundle.js";
import { OWN_ENCODER } from "./own.js";

function loadEncoder({ module, name, files }: EncoderBundle): LoadedEncoder {
  initSync({ module });
  try {
    return new LoadedEncoder(name, ...(files as [Uint8Array, Uint8Array, Uint8Array]));
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    throw new TagfallError("BAD_ENCODER", (cause as Error).message, { cause });
  }
}

const encoderId = (encoder: LoadedEncoder): EncoderId => ({ name: encoder.name(), checksum: encoder.checksum() });

/** A build that can tag by meaning: the encoder's own, or the full one. */
export interface MeaningEngine {
  loadModelWith: typeof loadModelWith;
}

/** A build's functions, and those that need an encoder too. */
export function withEncoderFunctions(engine: MeaningEngine) {
  const lent = new Map<string, Float32Array>();

  /** The vectors that the next call may ask for, of an encoder that runs on another thread. */
  function lendVectors(texts: string[], vectors: Float32Array[]): void {
    lent.clear();
    vectors.forEach((vector, index) => lent.set(texts[index] ?? "", vector));
  }

  return {
    ...engine,
    loadEncoder,
    encoderId,
    lendVectors,
    embedTexts: (encoder: LoadedEncoder, texts: string[]) => texts.map((text) => encoder.embed(text)),

    /** The encoder is freed once the model lets go of it. */
    loadModelWithEncoder(bytes: Uint8Array, bundle: EncoderBundle) {
      const encoder = loadEncoder(bundle);
      return engine.loadModelWith(bytes, encoderId(encoder), (text: string) => encoder.embed(text));
    },

    loadModelWithVectors(bytes: Uint8Array, texts: string[], vectors: Float32Array[]) {
      lendVectors(texts, vectors);
      return engine.loadModelWith(bytes, { name: OWN_ENCODER }, (text: string) => lent.get(text));
    },
  };
}
