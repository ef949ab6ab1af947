import { withEncoderFunctions } from "../encoder/functions.js";
import { guarded } from "../error.js";
import { startFull } from "../wasm/engine.js";
import type { WasmSource } from "../wasm/compile.js";
import { argumentsOf, type Handle } from "./handle.js";

type Makers = Record<string, (...args: unknown[]) => { free(): void }>;

/** Makes a handle's object on the calling thread, for a caller that will use it directly, and free it. */
export async function makeHere<Loaded>(handle: Handle<Loaded>, fullWasm?: WasmSource): Promise<Loaded> {
  const [engine, argsOf] = await Promise.all([startFull(fullWasm).then(withEncoderFunctions), argumentsOf([handle])]);
  const made = new Map<Handle, { free(): void } | undefined>();
  try {
    for (const [each, args] of argsOf) {
      const { call, inputs = [] } = each.recipe;
      const make = () => (engine as unknown as Makers)[call]?.(...inputs.map((input) => made.get(input)), ...args);
      made.set(each, guarded(make));
    }
    return made.get(handle) as Loaded;
  } finally {
    for (const [each, object] of made) if (each !== handle) object?.free();
  }
}
