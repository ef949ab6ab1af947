// What the tests of the installed site share.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { serve } from "../serve.js";
import { test as base } from "./harness.js";

export const test = base.extend({
  /** A host of its own copy of the site, which a test may stop or change. */
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(join(root, "dist"), folder, { recursive: true });
    const server = await serve(folder);
    await use({ ...server, folder });
    server.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: "allow",
});

export const textBox = (page) => page.getByRole("textbox", { name: "Text to tag" });

export async function visitOnce(page) {
  await page.goto("./#/?data=jobs");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

export const offer = (page) => page.getByRole("complementary", { name: "Update" });
