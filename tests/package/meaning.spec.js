// Teaching and tagging with a sentence encoder. It is the toy of tests/fixtures/encoder, which knows a few animals.

import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { loadTagger } from "tagfall";
import { tagFile } from "tagfall/records";
import { ENCODER_FILES, evaluate, holdEncoder, holdModel, Session, train } from "tagfall/train";
import { loadWorkerTagger } from "tagfall/worker";
import { CLI, root } from "../../scripts/shell.js";

const TOY = join(root, "tests/fixtures/encoder");
const labelled = Object.entries({
  L1: ["dog puppy", "hound dog", "puppy hound"],
  L2: ["cat kitten", "tabby cat", "kitten tabby"],
}).flatMap(([label, texts]) => texts.map((text) => ({ text, labels: [label] })));
const unlabelled = ["poodle barks", "poodle kennel", "lynx purrs", "lynx whiskers"];
const unseen = [
  { text: "poodle", labels: ["L1"] },
  { text: "lynx", labels: ["L2"] },
];
const guesses = (tagger) => Promise.all(unseen.map(async ({ text }) => (await tagger.tag(text, { top: 1 }))[0].id));
const embedNow = (texts) =>
  texts.map((text) => [/dog|hound|poodle/, /cat|tabby|lynx/, /./].map((it) => +it.test(text)));
const embed = async (texts) => embedNow(texts);

test("the encoder's wasm gives the reference vectors, and embeds a text once", async () => {
  const expected = readFileSync(join(TOY, "expected.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  const [encoder, texts, totals] = [holdEncoder(TOY), expected.map(({ text }) => text), []];
  const onProgress = ({ total }) => totals.push(total);
  for (const [index, vector] of (await encoder.embed([...texts, ...texts], { onProgress })).entries()) {
    const theirs = expected[index % texts.length].vector;
    expect(vector.reduce((sum, value, at) => sum + value * theirs[at], 0)).toBeCloseTo(1, 3);
  }
  await encoder.embed([...texts, "wren"], { onProgress, session: new Session({ inline: true }) });
  expect(totals).toEqual([texts.length, 1]);
});

test("a teacher makes the command line's model, which tags alone", async ({}, testInfo) => {
  const [corpus, inbox, model] = ["pets.csv", "inbox.csv", "m.tagfall"].map((name) => testInfo.outputPath(name));
  writeFileSync(corpus, ["text,label", ...labelled.map(({ text, labels }) => `${text},${labels}`)].join("\n"));
  writeFileSync(inbox, ["text", ...unlabelled].join("\n"));
  execFileSync(CLI, ["train", corpus, "--teacher", TOY, "--unlabelled", inbox, "-o", model], { stdio: "pipe" });
  const pets = { documents: labelled, fields: ["text"] };
  for (const given of [unlabelled, unlabelled.map((text) => ({ text })), inbox]) {
    const { bytes, report } = await train(pets, { teacher: TOY, unlabelled: given });
    expect(Buffer.from(bytes)).toEqual(readFileSync(model));
    expect(report.meaning).toMatchObject({ encoder: "encoder", taughtTexts: 4 });
  }
  expect(await guesses(await loadTagger(model))).toEqual(["L1", "L2"]);
});

test("a model tags with its encoder, wherever it runs", async () => {
  const { bytes } = await train(labelled, { encoder: TOY });
  const files = ENCODER_FILES.map((name) => new File([readFileSync(join(TOY, name))], `dropped/${name}`));
  const held = holdModel(bytes, { encoder: files });
  for (const tagger of [await loadTagger(bytes, { encoder: TOY }), await loadWorkerTagger(bytes, { encoder: TOY })]) {
    expect(await guesses(tagger)).toEqual(["L1", "L2"]);
    expect((await tagger.explain("lynx", { top: 1 })).tags[0].meaningShare).toBeGreaterThan(0.9);
  }
  expect(await guesses(held.tagger())).toEqual(["L1", "L2"]);
  expect((await evaluate(bytes, unseen, { encoder: TOY })).accuracy.value).toBe(1);
  expect((await tagFile(held, new File(["text\nlynx\npoodle\n"], "new.csv"))).tally().rows).toBe(2);

  await expect(evaluate(bytes, unseen)).rejects.toMatchObject({ code: "NEEDS_ENCODER", option: "encoder" });
  await expect(loadTagger(bytes, { embed: embedNow })).rejects.toMatchObject({ code: "WRONG_ENCODER" });
  await expect(loadTagger(bytes, { encoder: files.slice(1) })).rejects.toThrow("config.json is not among these files");
});

test("a model that needs the full build tags with an encoder too", async () => {
  const { bytes } = await train(labelled, { encoder: TOY, language: "german" });
  for (const load of [loadTagger, loadWorkerTagger]) {
    expect(await guesses(await load(bytes, { encoder: TOY }))).toEqual(["L1", "L2"]);
  }
});

test("a function of one's own serves as teacher and as encoder", async () => {
  expect(await guesses(await loadTagger((await train(labelled, { embed, unlabelled })).bytes))).toEqual(["L1", "L2"]);
  const { bytes } = await train(labelled, { embed, encoder: "mine" });
  expect(await guesses(await loadTagger(bytes, { embed: embedNow }))).toEqual(["L1", "L2"]);
  expect(await guesses(await loadWorkerTagger(bytes, { embed }))).toEqual(["L1", "L2"]);
  expect((await evaluate(bytes, unseen, { embed })).accuracy.value).toBe(1);
  await expect(loadTagger(bytes, { embed })).rejects.toThrow("use `loadWorkerTagger`");
  for (const bad of [() => [], (texts) => texts.map(() => [NaN]), (texts) => texts.map((text) => [...text].fill(1))]) {
    await expect(train(labelled, { embed: bad })).rejects.toMatchObject({ code: "BAD_ENCODER" });
  }
  await expect(train(labelled, { unlabelled })).rejects.toMatchObject({ code: "BAD_OPTION", option: "teacher" });
});

test("embedding can be stopped", async () => {
  const [stop, steps] = [new AbortController(), []];
  const many = Array.from({ length: 2000 }, (_, index) => `poodle ${"abcdefghij".slice(index % 7)} x${index}`);
  const onProgress = (step) => steps.push(step) === 2 && stop.abort(new Error("enough"));
  const embedding = holdEncoder(TOY).embed(many, { signal: stop.signal, onProgress });
  await expect(embedding).rejects.toThrow("enough");
  expect(steps.at(-1).done).toBeLessThan(1000);
});

test("an encoder is fetched by its name once", async ({}, testInfo) => {
  const requests = [];
  const hub = createServer(({ url }, response) => {
    requests.push(url);
    response.end(readFileSync(join(TOY, url.replace("/some/toy/resolve/main/", ""))));
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  const before = process.env;
  process.env = { ...before, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, HF_HOME: testInfo.outputPath() };
  try {
    for (let turn = 0; turn < 2; turn++) expect((await holdEncoder("some/toy").identify()).name).toBe("some/toy");
    expect(requests).toHaveLength(ENCODER_FILES.length);
  } finally {
    process.env = before;
    hub.close();
  }
});
