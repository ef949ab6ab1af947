// A bare page that imports the built package as plain modules, for tests of the package in a browser.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { sampleModel } from "../samples.js";
import { serve } from "../serve.js";
import { test as base } from "./harness.js";

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
<title>Tagfall's package</title>
<link rel="icon" href="index.html">`;

/** Fills a folder with the page, the package under `tagfall/`, and the two sample models. */
export function makePackageSite(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), PAGE);
  cpSync(join(root, "pkg/dist"), join(folder, "tagfall"), { recursive: true });
  for (const name of ["jobs", "medline"]) cpSync(sampleModel(name), join(folder, `${name}.tagfall`));
  return folder;
}

export const test = base.extend({
  baseURL: async ({}, use, testInfo) => {
    const server = await serve(makePackageSite(testInfo.outputPath("site")));
    await use(server.url);
    server.stop();
  },
  page: async ({ page }, use) => {
    await page.goto("./");
    await use(page);
  },
});
