// Loads a model that tags with an encoder. An app that has none never downloads this.

import { guarded, TagfallError } from "../error.js";
import type * as Full from "../generated/full/tagfall.js";
import { type Tagger, taggerOf } from "../tagger.js";
import { bundleOf } from "./bundle.js";
import type { EncoderSource } from "./files.js";
import { withEncoderFunctions } from "./functions.js";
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

export async function taggerWithEncoder(
  full: typeof Full,
  bytes: Uint8Array,
  { encoder = [], embed }: EncoderOptions,
  signal?: AbortSignal,
): Promise<Tagger> {
  if (embed) {
    const vectorOf = (text: string) => vectorNow(embed, text);
    return taggerOf(guarded(() => full.loadModelWith(bytes, { name: OWN_ENCODER }, vectorOf)));
  }
  const bundle = await bundleOf(encoder, signal);
  return taggerOf(guarded(() => withEncoderFunctions(full).loadModelWithEncoder(bytes, bundle)));
}
