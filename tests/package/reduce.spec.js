import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { loadTagger } from "tagfall";
import { excerpt, largestLabels, readCorpus, reduce, train } from "tagfall/train";

const whole = await readCorpus(readFileSync(new URL("../../samples/medline-test.csv.gz", import.meta.url)));
const { documents } = await excerpt(whole, await largestLabels(whole, 6));

test("reduce gives back the documents that it keeps, and their cost beside random", async () => {
  const stages = new Set();
  const reduced = await reduce(documents, {
    keep: 0.5,
    randomSubsets: 2,
    onProgress: ({ stage }) => stages.add(stage),
  });
  expect(reduced.documents.length / documents.length).toBeCloseTo(0.5, 1);
  expect(reduced.documents.every((document, at) => document === documents[reduced.kept[at]])).toBe(true);
  expect(reduced.check.heldOut + reduced.check.everything.documents).toBe(documents.length);
  expect(reduced.check.randomSubsets).toHaveLength(2);
  expect([...stages]).toEqual(["reading", "grouping", "selecting", "classifying"]);

  const unchecked = await reduce(documents, { keep: 0.5, check: false });
  expect([unchecked.kept, unchecked.check]).toEqual([reduced.kept, undefined]);
  await expect(reduce(documents, { keep: 60 })).rejects.toMatchObject({ code: "BAD_OPTION" });
});

test("a kernel SVM trains, loads and explains", async () => {
  const { bytes } = await train(documents, { learner: "kernel-svm", kernel: { kind: "gaussian", width: 1.8 } });
  const tagger = await loadTagger(bytes);
  const [{ text, labels }] = documents;
  const [best] = tagger.explain(text, { top: 1 }).tags;
  expect(labels).toContain(best.id);
  expect(tagger.explainNode(text, best.node).neighbours[0].similarity).toBeGreaterThan(0.5);
});
