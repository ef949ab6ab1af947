import type * as Engine from "../generated/full/tagfall.js";
import { only } from "../options.js";
import { Handle } from "../session/handle.js";
import { runCall } from "../session/job.js";
import type { JobOptions } from "../session/session.js";
import { bytesOf, type FileSource } from "../source.js";
import { type AsyncTagger, askingBy } from "../worker/questions.js";

/** A model that stays in the engine. */
export class HeldModel extends Handle<Engine.LoadedModel> {
  /** The methods of a `Tagger`, each run as these options say. */
  tagger(options?: JobOptions): AsyncTagger {
    const job = only(options, ["session", "signal", "onProgress", "fullWasm"]);
    return askingBy((ask, args) => runCall({ ask, inputs: [this], args }, job));
  }
}

/** A model's file, or what `holdModel` gives. */
export type ModelInput = FileSource | HeldModel;

/** A model for many calls. Its file is read when a call first needs it. */
export function holdModel(file: FileSource): HeldModel {
  return new HeldModel({ call: "loadModel", args: async () => [await bytesOf(file)] });
}

/** A model in any form, for one call. */
export function modelOf(input: ModelInput, signal?: AbortSignal): HeldModel {
  if (input instanceof HeldModel) return input;
  return new HeldModel({ call: "loadModel", args: async () => [await bytesOf(input, signal)], isTemporary: true });
}
