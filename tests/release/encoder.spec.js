// The real sentence encoder, which is downloaded from the Hugging Face Hub.

import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { loadTagger } from "tagfall";
import { evaluate, holdEncoder, readCorpus, train } from "tagfall/train";
import { ENCODER } from "../../scripts/build-encoder.js";
import { CLI, root } from "../../scripts/shell.js";
import { everyNthRow } from "../samples.js";

test.beforeAll(() => execFileSync(CLI, ["fetch", ENCODER]));

test("MiniLM tags texts that share no word with the examples", async () => {
  const examples = {
    money: ["my card was charged twice", "please refund this invoice", "the payment did not go through"],
    pets: ["my dog barks all night", "the cat will not eat", "which food suits a puppy"],
  };
  const corpus = Object.entries(examples).flatMap(([label, texts]) => texts.map((text) => ({ text, labels: [label] })));
  const { bytes } = await train(corpus, { encoder: ENCODER, labelNames: false });
  const tagger = await loadTagger(bytes, { encoder: ENCODER });
  expect(tagger.summary().encoder).toBe(ENCODER);
  expect(["overdraft fees", "sick hamster"].map((text) => tagger.tag(text, { top: 1 })[0].id)).toEqual([
    "money",
    "pets",
  ]);
});

test("MiniLM teaches a model that beats words alone", async () => {
  const read = (file, step) => readCorpus(new Blob([everyNthRow(file, step)]));
  const [few, unlabelled, held] = [
    await read("jobs-train.csv", 40),
    await read("jobs-train.csv", 3),
    await read("jobs-test.csv", 2),
  ];
  const accuracyOf = async (options) =>
    (await evaluate((await train(few, { calibrate: false, ...options })).bytes, held)).accuracy.value;
  expect(await accuracyOf({ teacher: ENCODER, unlabelled })).toBeGreaterThan((await accuracyOf({})) + 0.02);
});

test("MiniLM tells text on another subject", async () => {
  const read = async (file, step) => (await readCorpus(new Blob([everyNthRow(file, step)]))).documents;
  const { bytes } = await train(await read("jobs-train.csv", 8), { encoder: ENCODER });
  const tagger = await loadTagger(bytes, { encoder: ENCODER });
  const tagged = (rows) => rows.filter(({ text }) => tagger.tag(text).length > 0).length / rows.length;
  expect(tagged(await read("jobs-test.csv", 20))).toBeGreaterThan(0.6);
  expect(tagged(await read("medline-test.csv", 20))).toBeLessThan(0.15);
});

test("the package fetches MiniLM by its name, into an empty cache", async ({}, testInfo) => {
  const script = `
    import { holdEncoder } from "tagfall/train";
    console.log(JSON.stringify(await holdEncoder("${ENCODER}").identify()));`;
  const env = { ...process.env, HF_HOME: testInfo.outputPath() };
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { env, cwd: root });
  expect(JSON.parse(printed)).toEqual(await holdEncoder(ENCODER).identify());
});
