import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { holdUncoded, select, Session, train } from "tagfall/train";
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
