// A visitor has the site open in two tabs while a new version is published.

import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../../scripts/shell.js";
import { expect, expectAccessible } from "../browser/harness.js";
import { offer, test, textBox, visitOnce } from "../browser/offline-site.js";
import { bringData, trainModel } from "../browser/own-data-page.js";

/** Builds the site with a line added to every script, so that none keeps its name. */
async function buildVersion(version, outDir) {
  const plugins = () => [{ name: "version", renderChunk: (code) => `${code}\nglobalThis.version = ${version};` }];
  await build({ root, logLevel: "error", plugins: plugins(), worker: { plugins }, build: { outDir } });
  return outDir;
}

/** As a static host does it: the old files are gone. */
function publish(built, folder) {
  rmSync(folder, { recursive: true });
  cpSync(built, folder, { recursive: true });
}

const scriptsIn = (folder) => readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"));
const versionOf = (page) => page.evaluate(() => globalThis.version ?? 1);
const storedScripts = (page) =>
  page.evaluate(async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored.flat().map(({ url }) => url.split("/").at(-1));
  });
/** A browser lets the old worker finish first, which can take it half a minute. */
const expectOffer = (page) => expect(offer(page)).toBeVisible({ timeout: 120_000 });

test("an update reloads no tab, and an old tab keeps all its pages", async ({ page, context, host }, testInfo) => {
  const [second, third] = [
    await buildVersion(2, testInfo.outputPath("2")),
    await buildVersion(3, testInfo.outputPath("3")),
  ];
  const kept = scriptsIn(second);
  const firstScripts = scriptsIn(host.folder).filter((name) => !kept.includes(name));
  expect(firstScripts).toContainEqual(expect.stringMatching(/^TrainPage/));
  await visitOnce(page);
  const old = await context.newPage();
  await visitOnce(old);
  const loads = [];
  for (const [name, tab] of Object.entries({ page, old })) tab.on("load", () => loads.push(name));

  publish(second, host.folder);
  await page.reload();
  await textBox(page).fill("work in progress");
  await expectOffer(page);
  await expectAccessible(page);
  expect([await versionOf(page), loads]).toEqual([1, ["page"]]);
  await offer(page).getByRole("button", { name: "Reload" }).click();
  await expect(offer(page)).toBeHidden();
  await expect(textBox(page)).toHaveValue("work in progress");
  expect(await versionOf(page)).toBe(2);

  await offer(old).getByRole("button", { name: "Later" }).click();
  await expect(offer(old)).toBeHidden();
  publish(third, host.folder);
  await page.reload();
  await expectOffer(page);
  await offer(old).getByRole("button", { name: "Later" }).click();
  // Two versions on, it asks for a page, a worker and an engine that the server has lost.
  await bringData(old);
  await trainModel(old);
  expect([await versionOf(old), loads]).toEqual([1, ["page", "page", "page"]]);
  await old.close();

  await page.reload();
  expect(await versionOf(page)).toBe(3);
  publish(second, host.folder);
  await page.reload();
  await expectOffer(page);
  const leftOver = async () => (await storedScripts(page)).filter((name) => firstScripts.includes(name));
  await expect.poll(leftOver).toEqual([]);
  host.stop();
  await page.reload();
  await expect(page.getByRole("list", { name: "Tags" })).toBeVisible();
  expect(await versionOf(page)).toBe(2);
});
