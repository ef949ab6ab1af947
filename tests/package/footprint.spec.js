// What the package costs an app: bytes to download, and memory over time.

import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readCorpus, train } from "tagfall/train";
import { build } from "vite";
import { root } from "../../scripts/shell.js";
import { everyNthRow, PETS } from "../samples.js";

/** The gzipped size of an entry as Vite bundles it, less what only some models need. It has one build of the engine. */
async function downloadOf(entry, wasm) {
  const rolldownOptions = { input: join(root, "pkg/dist", entry), preserveEntrySignatures: "strict" };
  const { output } = await build({ configFile: false, logLevel: "error", build: { write: false, rolldownOptions } });
  const needed = output.filter(({ moduleIds }) => !moduleIds.some((id) => /\/generated\/full\/|\/encoder\//.test(id)));
  const builds = needed.flatMap(({ moduleIds }) => moduleIds).filter((id) => id.endsWith("-wasm.js"));
  expect(builds).toEqual([expect.stringContaining(wasm)]);
  return needed.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
}

test("the tag-only build and its JavaScript come to at most 150 kB gzipped, and learning adds at most 40", async () => {
  const size = await downloadOf("index.js", "tag-wasm.js");
  const withFeedback = await downloadOf("feedback/index.js", "feedback-wasm.js");
  console.log(`    tag-only download: ${size} bytes; with feedback: ${withFeedback}`);
  expect(size).toBeLessThanOrEqual(150_000);
  expect(withFeedback - size).toBeLessThanOrEqual(40_000);
});

for (const entry of ["tagfall", "tagfall/worker"]) {
  test(`tagging with an encoder takes at most 600 kB of wasm, through ${entry}`, async ({}, testInfo) => {
    const [model, encoder] = [testInfo.outputPath("model.tagfall"), join(root, "tests/fixtures/encoder")];
    writeFileSync(model, (await train(PETS, { encoder, calibrate: false })).bytes);
    const probe = join(import.meta.dirname, "download-probe.js");
    const size = Number(execFileSync(process.execPath, [probe, entry, model, encoder], { encoding: "utf8" }));
    expect(size).toBeGreaterThan(200_000);
    expect(size).toBeLessThanOrEqual(600_000);
  });
}

/** How many bytes the wasm memory and the JavaScript heap grew by, after a warm-up. See memory-probe.js. */
function growth(scenario, model) {
  const probe = join(import.meta.dirname, "memory-probe.js");
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", probe, scenario, model], { encoding: "utf8" }));
}

for (const [scenario, title] of [
  ["calls", "100,000 calls, failed ones among them"],
  ["disposals", "200 loads and disposals"],
  ["forgotten", "200 loads that are never disposed of"],
]) {
  test(`memory is flat over ${title}`, async ({}, testInfo) => {
    const model = testInfo.outputPath("model.tagfall");
    const corpus = scenario === "calls" ? PETS : await readCorpus(new Blob([everyNthRow("jobs-test.csv", 10)]));
    writeFileSync(model, (await train(corpus, { calibrate: false })).bytes);
    const { wasm, heap } = growth(scenario, model);
    expect(wasm).toBe(0);
    // Less than one small object a call, or a tenth of the model a load.
    expect(heap).toBeLessThan(500_000);
  });
}
