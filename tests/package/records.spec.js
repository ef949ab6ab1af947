import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { applyCorrections, commonNonAnswers, tagFile } from "tagfall/records";
import { holdCorpus, previewFile, readCorpora, readCorpus, train } from "tagfall/train";
import { everyNthRow, tagfall } from "../samples.js";

const file = (name, text) => new File([text], name);

test("tagFile asks corrections, non-answers and training rows before the model", async () => {
  const known = await readCorpora([
    file("a.csv", "label,text\ncooks,head chef\ncooks,night chef\ncooks,boss\n"),
    file("b.tsv", "text\tlabel\nhead plumber\ttrades\nnight plumber\ttrades\nboss\ttrades\n"),
  ]);
  const { bytes } = await train(known);
  const records = file("new.csv", "id,text\na,Head Chef\nb,boss\nc,n/a\nd,plumber\n");
  const tagged = await tagFile(bytes, records, { known, cutoff: 0 });
  const outcomes = () =>
    tagged.rows().map(({ tags, decidedBy, review }) => `${tags[0]?.id ?? "-"} ${decidedBy ?? review}`);
  expect(outcomes()).toEqual(["cooks lookup", "- disputed", "- non-answer", "trades model"]);

  const corrections = [{ text: "Boss", labels: ["cooks"] }];
  tagged.setRules({ cutoff: 0, corrections, nonAnswers: `${await commonNonAnswers()}\nn/a => 99` });
  expect(outcomes()).toEqual(["cooks lookup", "cooks person", "99 lookup", "trades model"]);
  expect((await previewFile(tagged.export("xlsx"))).rows[1].slice(0, 3)).toEqual(["b", "boss", "cooks"]);
  expect((await applyCorrections(known, corrections)).documents.at(-1).labels).toEqual(["cooks"]);

  tagged.dispose();
  expect(() => tagged.tally()).toThrow(/disposed/);
});

test("a folder for each label is a corpus", async () => {
  const files = [file("cooks/1.txt", "chef"), file("trades/1.txt", "plumber")];
  const { documents } = await readCorpora(files, { folder: "texts" });
  expect(documents.map(({ labels }) => labels)).toEqual([["cooks"], ["trades"]]);
});

test("the package and the command line make the same sheet, and suggest the same cut-off", async ({}, testInfo) => {
  const path = (name) => testInfo.outputPath(name);
  const [coded, fresh] = [everyNthRow("jobs-train.csv", 40), everyNthRow("jobs-test.csv", 20)];
  writeFileSync(path("coded.csv"), coded);
  // The label column is for the known answers, and the new file need not have it.
  const labelColumn = (await readCorpus(path("coded.csv"))).report.labelColumns[0];
  writeFileSync(path("new.csv"), fresh.replace(labelColumn, "earlier"));

  const report = tagfall("train", path("coded.csv"), "-o", path("model.tagfall"));
  const known = holdCorpus(path("coded.csv"));
  const { bytes, firstCutoff: cutoff } = await train(known);
  expect(report).toContain(`--cutoff ${cutoff.toFixed(2)}`);

  const flags = ["--known", path("coded.csv"), "--label-column", labelColumn, "--cutoff", String(cutoff)];
  tagfall("tag", path("model.tagfall"), path("new.csv"), ...flags, "-o", path("tagged.csv"));
  const tagged = await tagFile(bytes, path("new.csv"), { known, cutoff, reading: { labelColumns: [labelColumn] } });
  expect(Math.min(tagged.tally().byModel, tagged.tally().toReview)).toBeGreaterThan(0);
  expect(Buffer.from(await tagged.export("csv").arrayBuffer()).toString()).toBe(
    readFileSync(path("tagged.csv"), "utf8"),
  );
});
