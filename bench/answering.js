// Reports what answers cost in wasm, as the state fills up: the CPU time of the package in Node, on the sample of medical titles.
//
//   npm run build && node bench/answering.js

import { loadAdaptiveTagger } from "tagfall/feedback";
import { readCorpus } from "tagfall/train";
import { sampleFile, sampleModel } from "../tests/samples.js";

const TIMED = 200;

async function milliseconds(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const { documents } = await readCorpus(sampleFile("medline-train.csv"));
const tagger = await loadAdaptiveTagger(sampleModel("medline"));
const accept = ({ text, labels }) => tagger.accept(text, labels[0]);
let given = 0;
for (const count of [1000, 5000]) {
  documents.slice(given, count - TIMED).forEach(accept);
  const answering = await milliseconds(() => documents.slice(count - TIMED, count).forEach(accept));
  const tagging = await milliseconds(() => documents.slice(-TIMED).forEach(({ text }) => tagger.tag(text)));
  const state = tagger.save();
  const loading = await milliseconds(() => loadAdaptiveTagger(sampleModel("medline"), { state }));
  const each = (total) => (total / TIMED).toFixed(1);
  console.log(
    `${count} answers: ${each(answering)} ms an answer, ${each(tagging)} ms to tag, ${loading.toFixed()} ms to load`,
  );
  given = count;
}
