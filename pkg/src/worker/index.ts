import { type LoadOptions, loadOptions } from "../load.js";
import { Connection } from "../session/connection.js";
import type { Build } from "../session/protocol.js";
import { bytesOf, type FileSource } from "../source.js";
import { DISPOSE, disposedError, type Tagger } from "../tagger.js";
import { compileFull, fetched } from "../wasm/compile.js";
import { compileTagOnly } from "../wasm/tagOnly.js";
import { smallestThatLoads } from "../wasm/engine.js";
import type { Send } from "./meaning.js";
import { type AsyncTagger, askingBy } from "./questions.js";

/** A `Tagger` whose model lives in a worker, so that its answers come as promises and never hold up the page. */
export type WorkerTagger = AsyncTagger & Pick<Tagger, "dispose" | typeof Symbol.dispose>;

/** The one object that such a worker holds. */
const MODEL = 0;

/** A worker is not collected as garbage, so it is ended once nothing can ask it any more and it has answered all. */
const abandoned = new FinalizationRegistry<Connection>((connection) => {
  const close = () => connection.close();
  connection.send({ free: MODEL }).then(close, close);
});

/** Like `loadTagger`, in a worker of its own. */
export async function loadWorkerTagger(model: FileSource, options?: LoadOptions): Promise<WorkerTagger> {
  const { signal, wasm, fullWasm, encoder, embed } = loadOptions(options);
  const [bytes, tagOnly] = await Promise.all([bytesOf(model, signal), compileTagOnly(wasm)]);
  const connection = new Connection();
  async function loadInto(build: Build, module: WebAssembly.Module): Promise<Send> {
    await connection.send({ start: build, module });
    await connection.send({ call: "loadModel", held: [], args: [bytes], keepAs: MODEL });
    return (order) => connection.send(order);
  }
  try {
    const send = await smallestThatLoads(
      () => loadInto("tagOnly", tagOnly),
      async () => {
        if (!encoder && !embed) return loadInto("full", await compileFull(fullWasm));
        const { loadWithEncoder } = await fetched(import("./meaning.js"));
        return loadWithEncoder(connection, { bytes, keepAs: MODEL }, { encoder, embed, signal, fullWasm });
      },
    );
    signal?.throwIfAborted();
    return taggerOver(connection, send);
  } catch (error) {
    connection.close();
    throw error;
  }
}

function taggerOver(connection: Connection, send: Send): WorkerTagger {
  // Every method holds the link, so that one kept apart from its tagger goes on working.
  const link = { connection, send };
  abandoned.register(link, connection);
  const dispose = () => link.connection.close(disposedError());
  return {
    ...askingBy((ask, args) => link.send({ ask, held: [MODEL], args })),
    dispose,
    [DISPOSE]: dispose,
  };
}
