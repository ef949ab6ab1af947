// A worker's model that tags with an encoder. An app that has none never downloads this.

import { bundleOf, compileEncoder } from "../encoder/bundle.js";
import { embedInBatches } from "../encoder/own.js";
import type { LoadOptions } from "../load.js";
import type { Connection } from "../session/connection.js";
import type { Build, Order } from "../session/protocol.js";
import { compileFull } from "../wasm/compile.js";
import { smallestThatLoads } from "../wasm/engine.js";

export type Send = (order: Order) => Promise<unknown>;

/** As the engine joins the columns of a text. What is no text is left for the engine to refuse. */
const passageOf = (text: unknown) => [text].flat().filter(Boolean).join(" ");

function passagesIn(order: Order): string[] {
  if (!("ask" in order) || !["tag", "tagAll", "explain"].includes(order.ask)) return [];
  const [first] = order.args;
  const texts = order.ask === "tagAll" && Array.isArray(first) ? first : [first];
  return [...new Set(texts.map(passageOf))].filter((passage) => passage.trim());
}

/** Loads the model into a worker, and gives the way to ask it. */
export async function loadWithEncoder(
  connection: Connection,
  { bytes, keepAs }: { bytes: Uint8Array; keepAs: number },
  { encoder = [], embed, signal, fullWasm }: LoadOptions,
): Promise<Send> {
  const bundle = embed ? undefined : await bundleOf(encoder, signal);
  async function loadInto(build: Build, module: WebAssembly.Module) {
    await connection.send({ start: build, module });
    if (!embed) return connection.send({ call: "loadModelWithEncoder", held: [], args: [bytes, bundle], keepAs });
    const probe = [(await connection.send({ call: "probeText", held: [], args: [] })) as string];
    const args = [bytes, probe, await embedInBatches(embed, probe, { signal })];
    return connection.send({ call: "loadModelWithVectors", held: [], args, keepAs });
  }
  const inFull = async () => loadInto("full", await compileFull(fullWasm));
  await (fullWasm ? inFull() : smallestThatLoads(async () => loadInto("encoder", await compileEncoder()), inFull));
  if (!embed) return (order) => connection.send(order);
  // A function cannot go to a worker, so it runs here, and its vectors go just ahead of each question.
  return async (order) => {
    const texts = passagesIn(order);
    const lending = connection.send({
      call: "lendVectors",
      held: [],
      args: [texts, await embedInBatches(embed, texts)],
    });
    return (await Promise.all([lending, connection.send(order)]))[1];
  };
}
