import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadTagger } from "tagfall";

const FOLDER = join(import.meta.dirname, "../fixtures/format-1");
// Its scores were saved with "und" taken for a typo of "and". Short words are now left alone.
const MENDED = "REISKLÖSSE und Brötchen";
const lines = (name) => readFileSync(join(FOLDER, name), "utf8").trimEnd().split("\n");
const cases = (name) => lines(name).map((line) => JSON.parse(line));
const inSinglePrecision = (tags) => tags.map((tag) => ({ ...tag, score: Math.fround(tag.score) }));

test("models of format 1 give their tags and scores in wasm", async () => {
  for (const { model, text, decided, best } of cases("tags.jsonl")) {
    const tagger = await loadTagger(join(FOLDER, model));
    if (text === MENDED) {
      const corrected = tagger.explain(text).words.filter((word) => word.readAs);
      expect(corrected, model).toEqual([]);
      continue;
    }
    expect(tagger.tag(text, { top: 2 }), `${model}: ${text}`).toEqual(inSinglePrecision(best));
    expect(tagger.tag(text), `${model}: ${text}`).toHaveLength(decided);
  }
});

test("deep models of format 1 give their tags under each option in wasm", async () => {
  for (const { model, text, options, tags } of cases("deep-tags.jsonl")) {
    const tagger = await loadTagger(join(FOLDER, model));
    expect(tagger.tag(text, options), `${model}: ${text}`).toEqual(inSinglePrecision(tags));
  }
});
