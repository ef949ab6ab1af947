// The packed tarball in projects that need nothing else. Those with bundlers are in tests/release.

import { expect } from "@playwright/test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { ALL_WORKS, expectPageWorks, test } from "../projects.js";
import { serve } from "../serve.js";

test("it works in Node, which then exits, and with the wasm passed in", ({ project }) => {
  project.copy("common", "node");
  project.install();
  expect(project.run("node", "main.js").trim()).toBe(ALL_WORKS);
  expect(project.run("node", "given-wasm.js").trim()).toBe("WASM_REFUSED 5314");
});

test("it works from a plain module script and a module worker", async ({ project, page }) => {
  project.copy("common", "page");
  project.install();
  // With no bundler, an import is the path of a file.
  const toPath = (_, entry = "") => `"./node_modules/tagfall/pkg/dist${entry}/index.js"`;
  for (const file of ["main.js", "exercise.js"]) {
    project.write({ [file]: readFileSync(join(project.folder, file), "utf8").replace(/"tagfall(\/\w+)?"/g, toPath) });
  }
  cpSync(join(project.folder, "public"), project.folder, { recursive: true });
  const server = await serve(project.folder);
  await expectPageWorks(page, server.url).finally(server.stop);
});

test("its types stand alone, and catch mistakes", ({ project }) => {
  project.copy("types");
  project.install();
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  expect(
    project.run("node", tsc, "--noEmit", "--strict", "--target", "es2022", "--module", "nodenext", "main.ts"),
  ).toBe("");
});
