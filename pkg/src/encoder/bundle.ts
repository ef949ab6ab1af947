import { compile, once } from "../wasm/compile.js";
import { encoderFiles, type EncoderSource } from "./files.js";

/** All that a thread needs to run an encoder. */
export interface EncoderBundle {
  module: WebAssembly.Module;
  name: string;
  files: Uint8Array[];
}

export const compileEncoder = once(() => compile(() => import("../generated/encoder/encoder-wasm.js")));

export async function bundleOf(source: EncoderSource, signal?: AbortSignal): Promise<EncoderBundle> {
  const [module, found] = await Promise.all([compileEncoder(), encoderFiles(source, signal)]);
  return { module, ...found };
}
