// The wasm travels gzipped inside a JavaScript module. That costs about as many bytes as a compressed .wasm file, and
// no bundler can lose it.

import { TagfallError } from "../error.js";
import { bytesOf, type FileSource } from "../source.js";

/** A build of the engine, given in place of the one that the package carries. */
export type WasmSource = FileSource | WebAssembly.Module;

/** The smallest module that needs SIMD: it declares the type of a function that takes a 128-bit vector. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

/** Whether this browser or runtime has what Tagfall needs: WebAssembly with SIMD. */
export function isSupported(): boolean {
  return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE));
}

async function unpack(importing: Promise<{ default: string }>): Promise<Uint8Array> {
  // The browser takes a while to set up its first stream, so that is done during the download.
  const { readable, writable } = new DecompressionStream("gzip");
  const [writer, unpacked] = [writable.getWriter(), new Response(readable).arrayBuffer()];
  const binary = atob((await importing).default);
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < packed.length; index++) packed[index] = binary.charCodeAt(index);
  const [bytes] = await Promise.all([unpacked, writer.write(packed), writer.close()]);
  return new Uint8Array(bytes);
}

type ImportPacked = () => Promise<{ default: string }>;

export async function compile(importPacked: ImportPacked, given?: WasmSource): Promise<WebAssembly.Module> {
  if (!isSupported()) {
    throw new TagfallError(
      "UNSUPPORTED",
      "this browser has no WebAssembly with SIMD; update it, or turn off its lockdown mode for this site",
    );
  }
  if (given instanceof WebAssembly.Module) return given;
  const bytes = given ? await bytesOf(given) : await fetched(unpack(importPacked()));
  return WebAssembly.compile(bytes as BufferSource).catch((cause: Error) => {
    const remedy = given ? "pass the .wasm file of this version of Tagfall" : "allow 'wasm-unsafe-eval' in script-src";
    throw new TagfallError("WASM_REFUSED", `cannot compile the engine (${cause.message}); ${remedy}`, { cause });
  });
}

/** Gives a failed `import()` the code that a failed download has. */
export function fetched<Module>(importing: Promise<Module>): Promise<Module> {
  return importing.catch((cause: Error) => {
    const message = `cannot load the engine (${cause.message}); check the connection, and that the file is there`;
    throw new TagfallError("LOAD_FAILED", message, { cause });
  });
}

/** Keeps a load's first success. A failure is not kept, so that a later call can try again. */
export function once<Value>(load: (given?: WasmSource) => Promise<Value>): typeof load {
  let loading: Promise<Value> | undefined;
  return (given) =>
    (loading ??= load(given).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

export const compileFull = once((given) => compile(() => import("../generated/full/full-wasm.js"), given));
