// A tagger that learns from its user. It has a build of the engine of its own, in place of the tag-only one.

import { guarded, TagfallError } from "../error.js";
import * as engine from "../generated/feedback/tagfall.js";
import { modelInLargerBuild } from "../larger.js";
import type { LoadOptions } from "../load.js";
import { only } from "../options.js";
import { bytesOf, type FileSource } from "../source.js";
import { compile, once } from "../wasm/compile.js";
import { smallestThatLoads } from "../wasm/engine.js";
import { type AdaptiveTagger, adaptiveTaggerOf } from "./tagger.js";

export { TagfallError };
export type { AnswerEvidence, ExplainedTag, Explanation, NewLabel } from "../generated/feedback/tagfall.js";
export type { AdaptiveTagger };

export interface AdaptiveOptions extends LoadOptions {
  /** What `save` gave, with this model or any other. `null`, as an empty store gives, means no answers. */
  state?: ArrayBuffer | ArrayBufferView | Blob | null;
  /** The file `tagfall/feedback.wasm`, for a runtime that will not compile the copy in the package's JavaScript. */
  wasm?: LoadOptions["wasm"];
}

const start = once(async (given) => {
  await engine.default({
    module_or_path: await compile(() => import("../generated/feedback/feedback-wasm.js"), given),
  });
});

function bytesOfState(state: AdaptiveOptions["state"]): Promise<Uint8Array> | undefined {
  if (state === undefined || state === null) return undefined;
  if (ArrayBuffer.isView(state) || state instanceof ArrayBuffer || state instanceof Blob) return bytesOf(state);
  throw new TagfallError("BAD_ARGUMENT", "`state` must be the bytes that `save()` gave; JSON does not keep them");
}

/** Loads a model as `loadTagger` does, with the answers of `state`. */
export async function loadAdaptiveTagger(model: FileSource, options?: AdaptiveOptions): Promise<AdaptiveTagger> {
  const { state, wasm, ...rest } = only(options, ["state", "signal", "wasm", "fullWasm", "encoder", "embed"]);
  const [answers, bytes] = await Promise.all([bytesOfState(state), bytesOf(model, rest.signal), start(wasm)]);
  rest.signal?.throwIfAborted();
  const loaded = await smallestThatLoads(
    () => guarded(() => engine.loadModel(bytes)),
    () => modelInLargerBuild(bytes, rest),
  );
  return adaptiveTaggerOf(loaded, answers);
}
