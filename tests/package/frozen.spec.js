import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadTagger } from "tagfall";

const FOLDER = join(import.meta.dirname, "../fixtures/format-1");

test("models of format 1 give their tags and scores in wasm", async () => {
  const lines = readFileSync(join(FOLDER, "tags.jsonl"), "utf8").trimEnd().split("\n");
  for (const { model, text, decided, best } of lines.map((line) => JSON.parse(line))) {
    const tagger = await loadTagger(join(FOLDER, model));
    const expected = best.map((tag) => ({ ...tag, score: Math.fround(tag.score) }));
    expect(tagger.tag(text, { top: 2 }), `${model}: ${text}`).toEqual(expected);
    expect(tagger.tag(text), `${model}: ${text}`).toHaveLength(decided);
  }
});
