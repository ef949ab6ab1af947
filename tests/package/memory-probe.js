// node --expose-gc memory-probe.js SCENARIO MODEL: repeats a scenario, and prints how far memory grew.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { loadTagger } from "tagfall";
import startedEngine from "../../pkg/dist/generated/tag/tagfall.js";

const [scenario, model] = process.argv.slice(2);
const bytes = readFileSync(model);
const tagger = await loadTagger(bytes);
const { memory } = await startedEngine();

async function collectGarbage() {
  globalThis.gc();
  // Finalizers run on a later turn of the event loop.
  await setImmediate();
  await setImmediate();
}

const SCENARIOS = {
  calls: {
    rounds: 100_000,
    round(index) {
      assert.equal(tagger.tag(`the café's cat purrs ${index % 1000}`, { top: 1 })[0].id, "cat");
      if (index % 20 > 0) return;
      tagger.explain("the dog barks");
      assert.throws(() => tagger.tag("the dog barks", { top: "many" }));
    },
  },
  disposals: { rounds: 200, round: async () => (await loadTagger(bytes)).dispose() },
  forgotten: {
    rounds: 200,
    round: () =>
      loadTagger(bytes)
        .then(() => {})
        .then(collectGarbage),
  },
};

async function sizesAfter(rounds) {
  for (let index = 0; index < rounds; index++) await SCENARIOS[scenario].round(index);
  await collectGarbage();
  return { wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed };
}

const { rounds } = SCENARIOS[scenario];
const before = await sizesAfter(rounds / 20);
const after = await sizesAfter(rounds);
console.log(JSON.stringify({ wasm: after.wasm - before.wasm, heap: after.heap - before.heap }));
