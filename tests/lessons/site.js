// The site's own modules, run in Node on the built package and samples.

import { test as base } from "@playwright/test";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Session } from "tagfall/train";
import { root } from "../../scripts/shell.js";
import { basisIn, partsOf } from "../../www/exercises/sheet.ts";
import { lessons } from "../../www/pages.ts";

// The samples find their files beside the page.
globalThis.document = { baseURI: pathToFileURL(join(root, "www/public/")).href };
export const { samples } = await import("../../www/data/samples.ts");
delete globalThis.document;

export const SILENT = { progress() {}, partial() {} };

export const test = base.extend({
  inWorker: [
    async ({}, use) => {
      const session = new Session({ inline: true });
      await use({ session });
      session.dispose();
    },
    { scope: "worker" },
  ],
});

/** What makes the sheets that a link leads to, with their lesson's `sheets` and their basis. */
export async function sheetsAt(link, inWorker) {
  const { path, valueOf } = partsOf(link);
  const { sheets } = await lessons.find((lesson) => lesson.path === path).sheets();
  const basis = basisIn(valueOf, sheets, samples);
  return { make: await sheets.prepare(basis, inWorker, SILENT), sheets, basis };
}
