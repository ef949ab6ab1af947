// Groups, times, weights and calibration give the package what they give the command line.

import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { calibrate, readCorpus, train } from "tagfall/train";
import { everyNthRow, PETS, sampleModel, tagfall } from "../samples.js";

test("calibrate gives the command line's bytes, and needs more than a few rows", async ({}, testInfo) => {
  const [sample, output] = ["sample.csv", "out.tagfall"].map((name) => testInfo.outputPath(name));
  writeFileSync(sample, everyNthRow("jobs-test.csv", 10));
  tagfall("calibrate", sampleModel("jobs"), sample, "-o", output);
  const [model, rows] = [readFileSync(sampleModel("jobs")), await readCorpus(sample)];
  const { bytes } = await calibrate(model, rows);
  expect([output, sampleModel("jobs")].map((file) => readFileSync(file).equals(bytes))).toEqual([true, false]);
  await expect(calibrate(model, rows.documents.slice(0, 5))).rejects.toMatchObject({ code: "NOTHING_TO_LEARN" });
});

for (const column of ["group", "time", "weight"]) {
  test(`a document's ${column} counts as the command line's column does`, async ({}, testInfo) => {
    const [file, output] = ["pets.csv", "out.tagfall"].map((name) => testInfo.outputPath(name));
    const rows = Array.from({ length: 120 }, (_, row) => {
      const { text, labels } = PETS[row % PETS.length];
      return { text: `${text} ${PETS[(row * row) % 5].text}`, labels, [column]: 1 + (row % 17) };
    });
    const lines = rows.map((row) => `${row.text},${row.labels},${row[column]}`);
    writeFileSync(file, ["text,label,extra", ...lines].join("\n"));
    tagfall("train", file, `--${column}-column=extra`, "-o", output);
    const read = await readCorpus(file, { [`${column}Column`]: "extra" });
    expect(readFileSync(output).equals((await train(read)).bytes)).toBe(true);
    const [given, plain] = [await train(rows), await train(rows.map(({ text, labels }) => ({ text, labels })))];
    expect(given.report.estimate).toEqual((await train(read)).report.estimate);
    expect(given.bytes).not.toEqual(plain.bytes);
  });
}
