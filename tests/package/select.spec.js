import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { holdEncoder, holdUncoded, select, Session, train } from "tagfall/train";
import { root } from "../../scripts/shell.js";
import { everyNthRow, tagfall } from "../samples.js";

test("the package picks the rows that the command line does", async ({}, testInfo) => {
  const [input, output, coded, model] = ["new.csv", "picked.csv", "coded.csv", "model.tagfall"].map((name) =>
    testInfo.outputPath(name),
  );
  writeFileSync(input, everyNthRow("jobs-test.csv", 20));
  writeFileSync(coded, everyNthRow("jobs-test.csv", 60));
  const session = new Session();
  const [records, known] = [holdUncoded(input), holdUncoded(coded)];
  const documents = (await known.documents({ session })).map((row, at) => ({ ...row, labels: [`L${at % 3}`] }));
  writeFileSync(model, (await train(documents, { session })).bytes);

  for (const [options, flags] of [
    [{}, []],
    [{ random: true, seed: 3 }, ["--random", "--seed", "3"]],
    [{ known, model: readFileSync(model) }, ["--known", coded, "--model", model]],
  ]) {
    tagfall("select", input, "--count", "12", ...flags, "-o", output);
    const rows = (await select(records, { ...options, count: 12, session })).sort();
    const textsOf = async (corpus, rows) => (await corpus.documents({ rows, session })).map(({ text }) => text);
    expect(rows).toHaveLength(12);
    expect(await textsOf(records, rows)).toEqual(await textsOf(holdUncoded(output)));
  }
  session.dispose();
});

test("a held encoder's vectors serve each new model, and pick as the encoder itself does", async () => {
  const [folder, session] = [join(root, "tests/fixtures/encoder"), new Session()];
  const encoder = holdEncoder(folder);
  const known = ["dog puppy", "hound dog", "cat kitten", "tabby cat"].map((text, at) => ({
    text,
    labels: [`L${at >> 1}`],
  }));
  const records = ["poodle barks", "lynx purrs", "poodle lynx", "kennel", "whiskers", "dog cat"].map((text) => ({
    text,
  }));
  const { bytes: model } = await train(known, { encoder, session });
  let embedded = 0;
  const pick = (encoder) =>
    select(records, { model, encoder, count: 1, session, onProgress: ({ done }) => (embedded += done) });
  expect([await pick(encoder), await pick(encoder)]).toEqual(Array(2).fill(await pick(folder)));
  expect(embedded).toBe(records.length);
  session.dispose();
});
