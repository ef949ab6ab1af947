// The wasm builds against the native one, in a real browser.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { everyNthRow, PETS, sampleFile, sampleModel, tagfall } from "../samples.js";
import { expect } from "./harness.js";
import { test } from "./package-page.js";

for (const sample of ["jobs", "medline"]) {
  test(`wasm gives the native tags and scores on 1,000 ${sample} titles`, async ({ page }, testInfo) => {
    const rows = everyNthRow(`${sample}-test.csv`, 5).split("\n").slice(1, 1001);
    const texts = rows.map((row) => row.replace(/^\d+,("[^"]*"|[^,]*),/, ""));
    const file = testInfo.outputPath("texts.jsonl");
    writeFileSync(file, texts.map((text) => JSON.stringify({ text })).join("\n"));
    const native = (...flags) =>
      tagfall("tag", sampleModel(sample), file, "--json", ...flags)
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line).tags.map((tag) => ({ ...tag, score: Math.fround(tag.score) })));

    const inBrowser = await page.evaluate(
      async ([sample, texts]) => {
        const { loadTagger } = await import("./tagfall/index.js");
        const tagger = await loadTagger(`${sample}.tagfall`);
        return JSON.stringify([tagger.tagAll(texts), tagger.tagAll(texts, { top: 5 })]);
      },
      [sample, texts],
    );
    const [decided, best] = JSON.parse(inBrowser);
    expect(best.filter((tags) => tags.length === 5).length).toBeGreaterThan(950);
    expect(decided).toEqual(native());
    expect(best).toEqual(native("--top", "5"));
  });
}

for (const [learner, shape] of [
  ["svm", "compact"],
  ["logistic", "learned"],
]) {
  test(`wasm trains the native bytes: ${learner}, ${shape}`, async ({ page }, testInfo) => {
    const csv = everyNthRow("jobs-train.csv", 20);
    const [corpus, model] = [testInfo.outputPath("corpus.csv"), testInfo.outputPath("native.tagfall")];
    writeFileSync(corpus, csv);
    const taxonomy = sampleFile("jobs-taxonomy.csv");
    tagfall("train", corpus, "--taxonomy", taxonomy, "--learner", learner, "--shape", shape, "-o", model);

    const digest = await page.evaluate(
      async ([csv, taxonomyBytes, options]) => {
        const { readCorpus, readTaxonomy, train } = await import("./tagfall/train/index.js");
        const taxonomy = await readTaxonomy(new Uint8Array(taxonomyBytes));
        const { bytes } = await train(await readCorpus(new File([csv], "corpus.csv")), { taxonomy, ...options });
        return [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
      },
      [csv, [...readFileSync(taxonomy)], { learner, shape }],
    );
    expect(digest).toEqual([...createHash("sha256").update(readFileSync(model)).digest()]);
  });
}

test("the browser's normalization, which the tag-only build borrows, gives the native tags", async ({ page }) => {
  const texts = ["ＰＬＵＭＢＥＲ", "ﬁtter ﬂoor", "Cafe\u0301 manager", "CAFÉ\u00a0MANAGER", "𝐧𝐮𝐫𝐬𝐞 İnstructor"];
  const inBrowser = await page.evaluate(async (texts) => {
    const { loadTagger } = await import("./tagfall/index.js");
    return (await loadTagger("jobs.tagfall")).tagAll(texts, { top: 1 }).map(([{ id, score }]) => [id, score]);
  }, texts);
  const native = (text) => JSON.parse(tagfall("tag", sampleModel("jobs"), "--text", text, "--top", "1", "--json"));
  expect(inBrowser).toEqual(texts.map(native).map(({ tags: [{ id, score }] }) => [id, Math.fround(score)]));
});

test("the full build is fetched only for a model that needs it", async ({ page }) => {
  const french = await page.evaluate(async (pets) => {
    const { train } = await import("./tagfall/train/index.js");
    return [...(await train(pets, { language: "french" })).bytes];
  }, PETS);
  await page.reload();
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const bestTag = (model, text) =>
    page.evaluate(
      async ([model, text]) => {
        const { loadTagger } = await import("./tagfall/index.js");
        const tagger = await loadTagger(Array.isArray(model) ? new Uint8Array(model) : model);
        return tagger.tag(text, { top: 1 })[0].id;
      },
      [model, text],
    );

  expect(await bestTag("jobs.tagfall", "plumber")).toBe("5314");
  expect(requested.filter((url) => url.includes("/full/"))).toEqual([]);
  expect(await bestTag(french, "it purrs")).toBe("cat");
  expect(requested.filter((url) => url.includes("/full/"))).not.toEqual([]);
});

test("a worker tagger answers as the plain one does, and keeps an error's code", async ({ page }) => {
  const { plain, inWorker, code } = await page.evaluate(async () => {
    const { loadTagger } = await import("./tagfall/index.js");
    const { loadWorkerTagger } = await import("./tagfall/worker/index.js");
    const [tagger, worker] = await Promise.all([loadTagger("jobs.tagfall"), loadWorkerTagger("jobs.tagfall")]);
    const ask = (tagger) => Promise.all([tagger.tag("nurse"), tagger.explain("bus driver"), tagger.labels("53")]);
    const code = await worker.tag("nurse", { beam: 0 }).catch((error) => error instanceof Error && error.code);
    return { plain: await ask(tagger), inWorker: await ask(worker), code };
  });
  expect(plain[0]).not.toEqual([]);
  expect(inWorker).toEqual(plain);
  expect(code).toBe("BAD_OPTION");
});

test("a missing model and a page in its place each get their own error", async ({ page }) => {
  const errors = await page.evaluate(async () => {
    const { loadTagger } = await import("./tagfall/index.js");
    const failure = (url) => loadTagger(url).catch(({ code, message }) => ({ code, message }));
    return [await failure("missing.tagfall"), await failure("index.html")];
  });
  expect(errors).toEqual([
    { code: "LOAD_FAILED", message: expect.stringMatching(/missing\.tagfall.*404/) },
    { code: "NOT_A_MODEL", message: expect.stringContaining("HTML") },
  ]);
});
