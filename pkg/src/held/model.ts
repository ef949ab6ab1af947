import type * as Engine from "../generated/full/tagfall.js";
import { only } from "../options.js";
import { Handle, type Recipe } from "../session/handle.js";
import { runCall } from "../session/job.js";
import type { JobOptions } from "../session/session.js";
import { bytesOf, type FileSource } from "../source.js";
import { type AsyncTagger, askingBy } from "../worker/questions.js";
import { type EncoderInput, encoderOf } from "./encoder.js";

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

function recipeOf(file: FileSource, encoder?: EncoderInput, signal?: AbortSignal): Recipe {
  if (encoder === undefined) return { call: "loadModel", args: async () => [await bytesOf(file, signal)] };
  const { args } = encoderOf(encoder, signal).recipe;
  return { call: "loadModelWithEncoder", args: async () => [await bytesOf(file, signal), ...(await args())] };
}

/** A model for many calls, with its `encoder` if it tags with one. Its file is read when a call first needs it. */
export function holdModel(file: FileSource, options?: { encoder?: EncoderInput }): HeldModel {
  return new HeldModel(recipeOf(file, only(options, ["encoder"]).encoder));
}

/** A model in any form, for one call. */
export function modelOf(input: ModelInput, signal?: AbortSignal, encoder?: EncoderInput): HeldModel {
  if (input instanceof HeldModel) return input;
  return new HeldModel({ ...recipeOf(input, encoder, signal), isTemporary: true });
}
