// Trains the site's models from samples/, and puts them and the data where the site serves them.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { useWasmRust } from "./setup.js";
import { cachedStep, CLI, root, run, runQuietly, RUST_SOURCES, TARGET_FOLDER } from "./shell.js";

const OUTPUT = "www/public/samples";
const TAXONOMIES = { jobs: "jobs-taxonomy.csv", medline: "medline-taxonomy.txt" };

const packed = (file) => join(root, "samples", `${file}.gz`);

function buildSample(name, taxonomy) {
  const [train, test] = [`${name}-train.csv`, `${name}-test.csv`];
  // Some hosts unpack a file named .gz on the way, and some do not. All leave .gzip alone.
  for (const file of [train, test, taxonomy]) {
    copyFileSync(packed(file), join(root, OUTPUT, `${file}.gzip`));
  }
  // The front page's model learns from every document; the lessons' never sees the test split.
  const everything = join(TARGET_FOLDER, `${name}.csv`);
  writeFileSync(everything, Buffer.concat([train, test].map((file) => gunzipSync(readFileSync(packed(file))))));
  // The samples are public, so their rare words are no secret.
  const options = ["--taxonomy", packed(taxonomy), "--keep-rare-words"];
  runQuietly(CLI, "train", everything, ...options, "-o", `${OUTPUT}/${name}.tagfall`);
  runQuietly(
    CLI,
    "train",
    packed(train),
    ...options,
    "--shape",
    "taxonomy",
    "-o",
    `${OUTPUT}/${name}-taxonomy.tagfall`,
  );
}

/** Built as the Rust tests build it, which is optimized enough. Without `--test`, Cargo would compile it all twice. */
export function buildCli() {
  useWasmRust();
  run("cargo", "build", "--locked", "--quiet", "--bin=tagfall", "--test=cli");
}

export function buildSamples() {
  const inputs = [...RUST_SOURCES, "samples", "scripts/build-samples.js"];
  cachedStep("Train the sample models", { inputs, output: OUTPUT }, () => {
    buildCli();
    for (const [name, taxonomy] of Object.entries(TAXONOMIES)) buildSample(name, taxonomy);
  });
}
