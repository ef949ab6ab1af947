// A text of several columns is an array, in both directions.

import { expect, test } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { loadTagger } from "tagfall";
import { applyCorrections, tagFile } from "tagfall/records";
import { holdDocuments, readCorpus, train } from "tagfall/train";
import { tagfall } from "../samples.js";

/** The label is the word in the title, and the body has the other. */
const ROWS = ["one", "two", "three", "four"].flatMap((filler) => [
  { text: [`python ${filler}`, `${filler} java`], labels: ["snakes"] },
  { text: [`java ${filler}`, `${filler} python`], labels: ["islands"] },
]);
const CSV = ["title,body,label", ...ROWS.map(({ text, labels }) => [...text, labels].join())].join("\n");
const corpus = await readCorpus(new File([CSV], "rows.csv"), { textColumns: ["title", "body"] });
const { bytes } = await train(corpus);

test("columns are read as an array, and train the command line's model", ({}, testInfo) => {
  expect(corpus.documents).toMatchObject(ROWS);
  writeFileSync(testInfo.outputPath("rows.csv"), CSV);
  tagfall(
    "train",
    testInfo.outputPath("rows.csv"),
    "--text-column=title",
    "--text-column=body",
    "-o",
    testInfo.outputPath("model.tagfall"),
  );
  expect(Buffer.from(bytes)).toEqual(readFileSync(testInfo.outputPath("model.tagfall")));
});

test("each column is its own evidence, whatever characters it holds", async () => {
  const tagger = await loadTagger(bytes);
  const texts = [
    ["python", "java"],
    ["java", "python"],
    ["", "python"],
    ["\u001fjava", "python"],
  ];
  const best = tagger.tagAll(texts, { top: 1 }).map(([tag]) => tag.id);
  expect(best).toEqual(["snakes", "islands", "islands", "islands"]);
  expect(tagger.tag(["python"])).toEqual(tagger.tag("python"));
  expect([tagger.tag([]), tagger.tag(["", ""])]).toEqual([[], []]);
  expect(tagger.explain(["java", " python"]).words).toMatchObject([
    { text: "java", column: 0, start: 0, end: 4 },
    { text: "python", column: 1, start: 1, end: 7 },
  ]);
});

test("review gives arrays, and takes them back", async () => {
  const tagged = await tagFile(bytes, new File(["title,body\n,zebra\npython,java\n"], "new.csv"), { cutoff: 0 });
  const [{ text }] = tagged.doubtful().first;
  expect([text, tagged.rows()[1].text]).toEqual([
    ["", "zebra"],
    ["python", "java"],
  ]);
  const { next } = tagged.audit([]);
  expect(tagged.audit([{ text: next.text, label: next.tag.id, isRight: true }]).checked).toBe(1);

  const corrections = [{ text, labels: ["horses"] }];
  tagged.setRules({ corrections });
  expect(tagged.tally().byPerson).toBe(1);
  expect((await applyCorrections(corpus, corrections)).documents.at(-1)).toMatchObject(corrections[0]);
});

test("columns can be merged into one text", async () => {
  const [first] = await holdDocuments(ROWS).mergeColumns().documents();
  expect(first.text).toBe("python one one java");
});

test("precomputed vectors are pairs, and a correction may spell one as its file does", async () => {
  const lines = Array.from({ length: 12 }, (_, row) => `${row % 2} ${1 + (row % 2)}:0.5 ${3 + row}:1`);
  const file = new File([lines.join("\n")], "rows.svm");
  const vectors = await readCorpus(file);
  const trained = await train(vectors);
  expect((await loadTagger(trained.bytes)).tag([[2, 0.5]], { top: 1 })).toMatchObject([{ id: "1" }]);

  for (const text of [vectors.documents[0].text, "1:0.50 3:1"]) {
    const corrections = [{ text, labels: ["1"] }];
    const { documents } = await applyCorrections(vectors, corrections);
    expect(documents).toEqual(vectors.documents.with(0, { ...vectors.documents[0], labels: ["1"], corrected: true }));
    expect((await tagFile(trained.bytes, file, { corrections })).tally().byPerson).toBe(1);
  }
});
