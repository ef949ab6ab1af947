// The packed tarball under each bundler, with no configuration.

import { expect } from "@playwright/test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ALL_WORKS, expectPageWorks, test } from "../projects.js";
import { serve } from "../serve.js";

const ON_LOOPBACK = ["--host", "127.0.0.1"];

test("Vite, in development and built", async ({ project, page }) => {
  project.copy("common", "page");
  project.install("vite@8");
  await expectPageWorks(page, await project.start("vite", ...ON_LOOPBACK));
  project.run("npx", "vite", "build");
  await expectPageWorks(page, await project.start("vite", "preview", ...ON_LOOPBACK));
});

test("webpack", async ({ project, page }) => {
  project.copy("common", "page");
  project.install("webpack@5", "webpack-cli@6");
  project.run("npx", "webpack", "--mode", "production", "--entry", "./main.js", "--output-path", "public");
  cpSync(join(project.folder, "index.html"), join(project.folder, "public/index.html"));
  const server = await serve(join(project.folder, "public"));
  await expectPageWorks(page, server.url).finally(server.stop);
});

for (const bundler of ["turbopack", "webpack"]) {
  test(`Next.js with ${bundler}, on the server and in the client`, async ({ project, page }) => {
    project.copy("common", "next");
    project.install("next@16", "react@19", "react-dom@19");
    project.run("npx", "next", "build", `--${bundler}`);
    const address = await project.start("next", "start", "--hostname", "127.0.0.1", "--port", "0");
    await page.goto(`${address}/server`);
    await expect(page.locator("#server")).toHaveText(ALL_WORKS);
    await expectPageWorks(page, `${address}/client`);
  });
}
