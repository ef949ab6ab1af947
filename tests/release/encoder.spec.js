// The real sentence encoder, which is downloaded from the Hugging Face Hub.

import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { loadTagger } from "tagfall";
import { evaluate, readCorpus, train } from "tagfall/train";
import { ENCODER } from "../../scripts/build-encoder.js";
import { CLI } from "../../scripts/shell.js";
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
