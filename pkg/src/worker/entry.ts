// What the package's workers run. The page hands over the compiled wasm, so this script stays small.

import { toTagfallError } from "../error.js";
import * as full from "../generated/full/tagfall.js";
import * as tagOnly from "../generated/tag/tagfall.js";
import { nodeModule } from "../node.js";
import { createTagger, type Tagger } from "../tagger.js";
import type { Reply, Request } from "./connection.js";

type Functions = Record<string, (...args: unknown[]) => unknown>;

const nodePort = nodeModule("node:worker_threads")?.parentPort;
const reply = (message: Reply) => (nodePort ? nodePort.postMessage(message) : postMessage(message));

let tagger: Tagger | undefined;

async function start(build: "tagOnly" | "full", module: WebAssembly.Module) {
  const engine = { tagOnly, full }[build];
  await engine.default({ module_or_path: module });
  return engine;
}

async function answer({ id, name, args }: Request): Promise<unknown> {
  if (name === "load") {
    const [build, module, bytes] = args as ["tagOnly" | "full", WebAssembly.Module, Uint8Array];
    tagger = createTagger(await start(build, module), bytes);
    return undefined;
  }
  if (name === "job") {
    const [module, job, ...rest] = args as [WebAssembly.Module, string, ...unknown[]];
    const engine = (await start("full", module)) as unknown as Functions;
    return engine[job]?.(...rest, (progress: unknown) => reply({ id, progress }));
  }
  return (tagger as unknown as Functions)[name]?.(...args);
}

async function handle(request: Request): Promise<void> {
  try {
    reply({ id: request.id, value: await answer(request) });
  } catch (thrown) {
    const { code, message } = toTagfallError(thrown);
    reply({ id: request.id, failure: { code, message } });
  }
}

if (nodePort) nodePort.on("message", handle);
else onmessage = ({ data }: MessageEvent<Request>) => handle(data);
