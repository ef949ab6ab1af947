// As on an edge runtime, which hands over a compiled module and forbids compiling another.

import { readFileSync } from "node:fs";
import { loadTagger } from "tagfall";

const wasm = await WebAssembly.compile(readFileSync(new URL(import.meta.resolve("tagfall/tag.wasm"))));
// Node compiles wasm of its own for its first Response.
await new Response("").text();
WebAssembly.compile = () => Promise.reject(new Error("compiling is forbidden here"));

const refusal = await loadTagger("public/jobs.tagfall").catch((error) => error.code);
const tagger = await loadTagger("public/jobs.tagfall", { wasm });
console.log(refusal, tagger.tag("plumber")[0].id);
