// Prints the gzipped size of all the wasm that tagging with an encoder compiles: download-probe.js ENTRY MODEL ENCODER

import { gzipSync } from "node:zlib";

const [entry, model, encoder] = process.argv.slice(2);
const { compile } = WebAssembly;
let size = 0;
WebAssembly.compile = (bytes) => {
  size += gzipSync(bytes).length;
  return compile(bytes);
};
const { loadTagger, loadWorkerTagger } = await import(entry);
const tagger = await (loadTagger ?? loadWorkerTagger)(model, { encoder });
await tagger.tag("a poodle");
tagger.dispose();
console.log(String(size));
