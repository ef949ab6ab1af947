import { type LoadOptions, smallestThatLoads } from "../load.js";
import { bytesOf, type FileSource } from "../source.js";
import { DISPOSE, disposedError, type Tagger } from "../tagger.js";
import { compileFull, compileTagOnly } from "../wasm/compile.js";
import { Connection } from "./connection.js";

type Question = Exclude<keyof Tagger, "dispose" | symbol>;

/** A `Tagger` whose model lives in a worker, so that its answers come as promises and never hold up the page. */
export type WorkerTagger = Pick<Tagger, "dispose" | typeof Symbol.dispose> & {
  [Name in keyof Pick<Tagger, Question>]: (...args: Parameters<Tagger[Name]>) => Promise<ReturnType<Tagger[Name]>>;
};

/** A worker is not collected as garbage, so it is ended once nothing can ask it any more. */
const abandoned = new FinalizationRegistry<Connection>((connection) => connection.closeWhenIdle());

/** Like `loadTagger`, in a worker of its own. */
export async function loadWorkerTagger(model: FileSource, options: LoadOptions = {}): Promise<WorkerTagger> {
  const [bytes, tagOnly] = await Promise.all([bytesOf(model, options.signal), compileTagOnly(options.wasm)]);
  const connection = new Connection();
  try {
    await smallestThatLoads(
      () => connection.call("load", ["tagOnly", tagOnly, bytes]),
      async () => connection.call("load", ["full", await compileFull(options.fullWasm), bytes]),
    );
    options.signal?.throwIfAborted();
  } catch (error) {
    connection.close();
    throw error;
  }
  return taggerOver(connection);
}

function taggerOver(connection: Connection): WorkerTagger {
  // Every method holds the handle, so that one kept apart from its tagger goes on working.
  const handle = { connection };
  abandoned.register(handle, connection);
  const ask =
    <Name extends Question>(name: Name) =>
    (...args: Parameters<Tagger[Name]>) =>
      handle.connection.call<ReturnType<Tagger[Name]>>(name, args);
  const dispose = () => handle.connection.close(disposedError());
  return {
    tag: ask("tag"),
    tagAll: ask("tagAll"),
    explain: ask("explain"),
    explainNode: ask("explainNode"),
    summary: ask("summary"),
    label: ask("label"),
    labels: ask("labels"),
    searchLabels: ask("searchLabels"),
    dispose,
    [DISPOSE]: dispose,
  };
}
