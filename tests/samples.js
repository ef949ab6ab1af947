// The sample data and models, and the command line as the independent answer.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { CLI, root } from "../scripts/shell.js";

export const sampleModel = (name) => join(root, "www/public/samples", `${name}.tagfall`);
export const sampleFile = (name) => join(root, "samples", `${name}.gz`);

/** A sample's CSV with its header and every `step`th row. No cell of the samples holds a line break. */
export function everyNthRow(name, step) {
  const lines = gunzipSync(readFileSync(sampleFile(name)))
    .toString()
    .trimEnd()
    .split("\n");
  return lines.filter((_, index) => index % step === 0).join("\n");
}

/** Runs the command line, and gives what it printed. */
export const tagfall = (...args) => execFileSync(CLI, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });

/** Rows that a model can be trained on in an instant. */
export const PETS = [
  { text: "the dog barks at the postman", labels: ["dog"] },
  { text: "a puppy barks and wags", labels: ["dog"] },
  { text: "the dog wags for a bone", labels: ["dog"] },
  { text: "the cat purrs on the sofa", labels: ["cat"] },
  { text: "a kitten purrs and mews", labels: ["cat"] },
  { text: "the cat mews for milk", labels: ["cat"] },
];
