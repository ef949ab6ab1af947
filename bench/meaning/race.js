// Tagfall beside transformers.js with logistic regression, in Chromium, on banking77 with 10 examples a label.
//
//   node bench/meaning/race.js WORK CORPORA, once WORK has the peers. `npm run bench:meaning` sees to that.

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { evaluate, holdEncoder, readCorpus, train } from "tagfall/train";
import { build } from "vite";
import { findBrowser } from "../../scripts/setup.js";
import { root } from "../../scripts/shell.js";
import { serve } from "../../tests/serve.js";
import { inPage } from "./page.js";

const TURNS = 5;
const TIMED_TEXTS = 150;
const [work, corpora] = process.argv.slice(2);
const inWork = (...path) => join(work, ...path);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

const read = async (split) => (await readCorpus(join(corpora, "banking77", `${split}.csv.gz`))).documents;
const [labelled, pool, test] = [await read("train-10"), await read("train"), await read("test")];
const encoder = holdEncoder(inWork("models", "minilm"));
const embed = (texts) => encoder.embed(texts);
const timed = test.filter((_, index) => index % Math.floor(test.length / TIMED_TEXTS) === 0).map(({ text }) => text);

const accuracy = {};
const recipes = { words: {}, taught: { teacher: encoder, unlabelled: pool, maxSize: 150_000 }, fused: { encoder } };
for (const [name, options] of Object.entries(recipes)) {
  const { bytes } = await train(labelled, { keepRareWords: true, ...options });
  writeFileSync(inWork(`${name}.tagfall`), bytes);
  accuracy[name] = (await evaluate(bytes, test, { embed })).accuracy.value;
}

const input = join(root, "pkg/dist/index.js");
const rolldownOptions = { input, preserveEntrySignatures: "strict", output: { entryFileNames: "index.js" } };
const bundling = { outDir: inWork("tagfall"), emptyOutDir: true, rolldownOptions };
await build({ configFile: false, logLevel: "silent", base: "./", build: bundling });
writeFileSync(inWork("index.html"), "<!doctype html><title>Race</title>");
const server = await serve(work);
const browser = await chromium.launch({ executablePath: findBrowser("chromium") });

/** Each page has empty caches. Also gives the files that it fetched. */
async function inNewPage(contender, texts) {
  const [page, fetched] = [await browser.newPage(), new Set()];
  await page.goto(server.url);
  page.on(
    "response",
    (it) => it.ok() && it.url().startsWith(server.url) && fetched.add(it.url().slice(server.url.length)),
  );
  const outcome = await page.evaluate(inPage, { contender, texts }).finally(() => page.close());
  return { ...outcome, fetched: [...fetched] };
}

const texts = [...labelled, ...test].map(({ text }) => text);
const { results: theirs } = await inNewPage("vectors", texts);
const cosines = (await embed(texts)).map((vector, index) => dot(theirs[index], vector));
const labels = [...labelled, ...test].map(({ labels }) => labels[0]);
const head = execFileSync(inWork("python", "bin", "python"), [join(import.meta.dirname, "logistic.py")], {
  input: JSON.stringify({ vectors: theirs, labels, labelled: labelled.length }),
});
writeFileSync(inWork("logistic.json"), head);
accuracy.transformers = JSON.parse(head).accuracy;

const TITLES = {
  words: "Tagfall, words alone",
  taught: "Tagfall, taught",
  fused: "Tagfall, with the encoder",
  transformers: "transformers.js, logistic regression",
  runtime: "onnxruntime-web alone, on ready tokens",
};
// They take turns, so that a slow spell of the machine falls on all alike.
const runs = {};
for (let turn = 0; turn < TURNS; turn++) {
  for (const name of Object.keys(TITLES)) (runs[name] ??= []).push(await inNewPage(name, timed));
}
await browser.close();
server.stop();

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(inWork(file))).length, 0);
const kilobytes = (files) => Math.round(gzipped(files) / 1000).toLocaleString("en");
const rows = Object.entries(TITLES).map(([name, title]) => {
  const { fetched } = runs[name][0];
  const time = (key) => Number(median(runs[name].map((run) => run[key])).toPrecision(2));
  if (name === "runtime") return [title, "", "", "", "", time("perText")];
  const code = fetched.filter((file) => /\.(m?js|wasm)$/.test(file));
  return [
    title,
    (100 * accuracy[name]).toFixed(1),
    kilobytes(fetched),
    kilobytes(code),
    time("first"),
    time("perText"),
  ];
});
const header = ["", "P@1 (%)", "Download (kB gzipped)", "Of that, code", "First tag (ms)", "A text (ms)"];
const table = [header, header.map((_, column) => (column ? "--:" : "---")), ...rows].map(
  (row) => `| ${row.join(" | ")} |`,
);
const [mean, least] = [cosines.reduce((sum, cosine) => sum + cosine) / cosines.length, Math.min(...cosines)];
const agreement = `The cosine of the two runtimes' vectors is ${mean.toFixed(3)} on average, and ${least.toFixed(3)} at least.`;
const [figures, page] = [`${table.join("\n")}\n\n${agreement}`, join(root, "docs/results/meaning.md")];
console.log(figures);
writeFileSync(
  page,
  readFileSync(page, "utf8").replace(/(?<=<!-- race -->).*(?=<!-- \/race -->)/s, `\n\n${figures}\n\n`),
);
