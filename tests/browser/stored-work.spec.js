// Work that the first version of the page stored. The fixture is a dump of that page's IndexedDB, after it had trained
// on two columns of text, taken three decisions and two judgements, and made its download. The figures are that page's,
// but that the tag which was judged wrong now waits for review.

import { readFileSync } from "node:fs";
import { expect, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { button, goToStep, stat } = own;
const DUMP = readFileSync(new URL("../fixtures/browser-store-1.json", import.meta.url), "utf8");

/** Runs in the page. */
async function restore(dump) {
  function revive(value) {
    if (Array.isArray(value)) return value.map(revive);
    if (!(value instanceof Object)) return value;
    if (value.$undefined) return undefined;
    const { $file, base64, lastModified } = value;
    if ($file) return new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], $file, { lastModified });
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, revive(part)]));
  }
  const { entries, fields } = revive(JSON.parse(dump));
  const request = indexedDB.open("tagfall", 1);
  request.onupgradeneeded = () => {
    const entryStore = request.result.createObjectStore("entries", { keyPath: "id" });
    const fieldStore = request.result.createObjectStore("fields");
    for (const entry of entries) entryStore.put(entry);
    for (const { key, value } of fields) fieldStore.put(value, key);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

const expectNoSeparator = async (page) => expect(await page.locator("main").textContent()).not.toContain("\u001f");

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.evaluate(restore, DUMP);
  await page.goto("./#/train");
  await button(page, "Open trades").click();
  await expect(stat(page, "labelled records")).toHaveText("61");
});

test("the first version's work opens whole, and goes on", async ({ page }) => {
  await goToStep(page, "Quality");
  await expect(page.getByRole("row", { name: /hotel chef · cooks hot meals/ })).toBeVisible();
  await expect(page.getByLabel(/Cut-off/)).toHaveValue("0.25");
  await expect(page.getByText("has not yet learned")).toBeHidden();

  await goToStep(page, "Tag");
  for (const [label, rows] of Object.entries({ "by the model": 2, "looked up": 1, "by you": 4, "need review": 2 })) {
    await expect(stat(page, label)).toHaveText(String(rows));
  }
  await expect(page.locator("blockquote p")).toHaveText(["city plumber", "mends taps"]);
  await button(page, "Skip").click();
  await expect(page.locator("blockquote p")).toHaveText(["astronomer", "watches stars"]);
  await page.getByLabel("Check a sample").check();
  await expect(page.getByText("Of 2 checked, 50% are right")).toBeVisible();
  await page.getByLabel("body", { exact: true }).fill("bakes bread");
  await expect(own.guesses(page)).toHaveText(/^\s*baker/);

  await goToStep(page, "Download");
  const stored = JSON.parse(DUMP).fields.find(({ key }) => key[1] === "sharedModel").value[1].file;
  expect((await own.downloadBy(page, "Download the model")).bytes.toString("base64")).toBe(stored.base64);
  const decisions = [
    { title: "flueologist", body: "sweeps flues", labels: ["plumber"] },
    { title: "zoologist", body: "", labels: [] },
    { title: "", body: "counts newts", labels: [] },
  ];
  const file = await own.downloadBy(page, "Download corrections");
  expect(JSON.parse(file.bytes)).toEqual(decisions);
  await expectNoSeparator(page);

  await test.step("old and new decisions stand together, after a reload too", async () => {
    await page.getByLabel("Load corrections").setInputFiles({ name: file.name, mimeType: "", buffer: file.bytes });
    await expect(page.getByText("Nothing would change")).toBeVisible();
    await own.answer(page, "Cancel");
    await goToStep(page, "Tag");
    const desk = page.getByRole("group", { name: "Review" });
    await desk.press("ArrowRight");
    await desk.press("ArrowRight");
    await button(page, "Undo the last").click();
    await desk.press("0");
    await expect(stat(page, "by you")).toHaveText("5");
    await own.expectSaved(page);
    await page.reload();
    await expect(stat(page, "by you")).toHaveText("5");
    await goToStep(page, "Download");
    const added = { title: "astronomer", body: "watches stars", labels: [] };
    expect(JSON.parse((await own.downloadBy(page, "Download corrections")).bytes)).toEqual([...decisions, added]);
  });
});

test("the first version's decisions can be undone, and travel in a work file", async ({ page }) => {
  await button(page, /^Undo$/).click();
  const { name, bytes } = await own.downloadBy(page, "Save as a file");
  await page.getByRole("button", { name: "Start afresh" }).click();
  await page.getByLabel("Open a work file").setInputFiles({ name, mimeType: "", buffer: bytes });
  await goToStep(page, "Tag");
  await expect(stat(page, "by you")).toHaveText("3");
  await button(page, "Redo").click();
  await expect(stat(page, "by you")).toHaveText("4");
  await expect(page.getByText("has not yet learned")).toBeHidden();
});

test("a lesson shows a text of two columns as one", async ({ page }) => {
  await goToStep(page, "Explore");
  await page.getByRole("link", { name: "Descent, on your data" }).click();
  await expect(page.getByRole("textbox").first()).toHaveValue(/^\w+( \w+)+$/);
  await expectNoSeparator(page);
});
