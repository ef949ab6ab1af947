// What every browser test imports. `page.goto("./")` opens the built site, served from a sub-path; with TAGFALL_URL
// set, it opens that address instead, such as the one of `npm run dev`.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { serve } from "../serve.js";

export { expect };

export const test = base.extend({
  baseURL: async ({}, use) => {
    if (process.env.TAGFALL_URL) return use(process.env.TAGFALL_URL);
    const server = await serve(join(root, "dist"));
    await use(server.url);
    server.stop();
  },

  // Any test fails on an uncaught error, a breach of the content security policy, or a request to another origin.
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (event) => faults.push(`Uncaught: ${event.error().stack}`));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "data:" && origin !== new URL(baseURL).origin) faults.push(`Requested ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Checks the page as it stands against WCAG 2.2 AA, with axe. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    // The site has no frames, so axe needs no second page; and only violations are worth describing.
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.map(({ help, nodes }) => `${help}: ${nodes.map((node) => node.target).join(", ")}`)).toEqual([]);
}
