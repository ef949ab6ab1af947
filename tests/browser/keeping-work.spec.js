// Where the own-data page keeps its work, and how it is found again.

import { randomLcg } from "d3-random";
import { expect, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { answer, button, goToStep, stat } = own;

test("no decision is lost or changed by a random sequence of actions in two tabs", async ({ page, context }) => {
  test.slow();
  const random = randomLcg(Number(process.env.SEED ?? 19));
  const pick = (list) => list[Math.floor(random() * list.length)];
  const texts = [..."bcdfghjklmnp"].flatMap((first) => [..."aeiou"].map((vowel) => `x${vowel}${first}x${vowel}`));
  // The model is sure of the last ones, so that there are tags to check.
  const sure = [..."0123456789"].map((digit) => `pipe fitter ${digit}`);
  const file = own.csv("new.csv", ["Answer", ...texts, ...sure]);
  await own.bringData(page);
  await own.trainModel(page);
  await goToStep(page, "Data");
  await page.getByLabel("Choose an uncoded file").setInputFiles(file);
  await own.expectSaved(page);
  const tabs = [page, await own.secondTab(context)];

  // What should hold: the decisions after each step that is in force, and after those that can be redone.
  const done = [new Map()];
  let undone = [];
  const now = () => done.at(-1);
  /** Beside the texts' labels, a state has marks such as "random: text". */
  const coded = () => [...now()].filter(([key]) => !key.includes(":"));
  const marked = (mark) => [...now().keys()].flatMap((key) => (key.startsWith(`${mark}: `) ? key.split(": ")[1] : []));
  function decide(changes) {
    done.push(new Map([...now(), ...changes]));
    undone = [];
  }
  const differences = (a, b) => [...texts, ...sure].filter((text) => a.get(text) !== b.get(text)).length;
  async function openTask(tab, name) {
    await goToStep(tab, "Tag");
    await tab.getByLabel(name, { exact: true }).first().check();
    await expect(stat(tab, "by you")).toHaveText(String(coded().length));
  }
  async function reverse(tab, name, from, to) {
    const before = now();
    to.push(from.pop());
    await button(tab, name).first().click();
    if (differences(before, now()) > 1) await answer(tab, /^Change/);
  }

  async function review(tab) {
    await openTask(tab, "Review");
    const label = pick(["21", "22", "23"]);
    // A model that learned a text before its decision was undone tags it by itself, so any undecided text may come.
    await expect(tab.locator("[aria-busy=true]")).toHaveCount(0);
    const text = (await tab.locator("blockquote").textContent()).trim();
    expect(now().has(text)).toBe(false);
    await own.codeAs(tab, label);
    decide([[text, label]]);
    await expect(stat(tab, "by you")).toHaveText(String(coded().length));
  }
  const actions = {
    review,
    async takeTurn(tab) {
      await goToStep(tab, "Code");
      await expect(stat(tab, "coded")).toHaveText(String(coded().length));
      const { text, kind } = await own.nextTurn(tab);
      expect([...coded().map(([text]) => text), ...marked("random"), ...marked("picked")]).not.toContain(text);
      const label = pick(["21", "22", undefined]);
      await (label ? own.codeAs(tab, label) : button(tab, "Skip").click());
      decide([[`${kind}: ${text}`], ...(label ? [[text, label]] : [])]);
      await own.nextTurn(tab, text);
      await actions.retrain(tab);
    },
    takeAnotherTurn: (tab) => actions.takeTurn(tab),
    async judge(tab) {
      await openTask(tab, "Check a sample");
      await expect(tab.locator("[aria-busy=true]")).toHaveCount(0);
      if (!(await button(tab, "Wrong").isVisible())) return;
      const [text, verdict] = [(await tab.locator("blockquote").textContent()).trim(), pick(["Right", "Wrong"])];
      await button(tab, verdict).click();
      decide([[`${verdict}: ${text}`]]);
    },
    async codeSome(tab) {
      const letter = pick([..."bcdg"]);
      const chosen = texts.filter((text) => text.includes(letter));
      const label = chosen.every((text) => now().get(text) === "0111") ? "0112" : "0111";
      await openTask(tab, "All rows");
      await tab.getByLabel("Text has").fill(letter);
      await expect(tab.getByRole("region", { name: "The tagged rows" }).getByRole("row").nth(1)).toContainText(
        chosen[0],
      );
      await expect(tab.getByText("5 rows", { exact: true })).toBeVisible();
      await button(tab, "Select all").click();
      await own.codeAs(tab, label);
      const isMeant = random() < 0.7;
      await answer(tab, isMeant ? /^Change/ : "Cancel");
      if (isMeant) decide(chosen.map((text) => [text, label]));
    },
    undo: (tab) => done.length > 1 && reverse(tab, /^Undo$/, done, undone),
    redo: (tab) => undone.length > 0 && reverse(tab, /^Redo$/, undone, done),
    reload: (tab) => tab.reload(),
    look: (tab) => goToStep(tab, pick(["Data", "Quality", "Download"])),
    async retrain(tab) {
      for (const step of ["Code", "Tag", "Code"]) await goToStep(tab, step);
      await expect(tab.locator("[data-learning]")).toHaveText("The model is up to date.");
      // In that step it would go on learning, and change what the other tab is asked.
      await goToStep(tab, "Tag");
    },
  };
  // So that texts are left to review.
  await goToStep(page, "Tag");
  await page.getByLabel(/Cut-off/).fill("0.8");
  await own.expectSaved(page);

  for (let turn = 0; turn < 30; turn++) {
    const [name, tab] = [pick(Object.keys(actions)), pick(tabs)];
    await test.step(`${name} in tab ${tabs.indexOf(tab)}`, async () => {
      await actions[name](tab);
      await own.expectSaved(tab);
      // A turn begins once both tabs show the same history.
      const ends = (one) =>
        button(one, /^(Undo|Redo)$/).evaluateAll((all) => all.map(({ title }) => title).filter(Boolean));
      await expect.poll(async () => String(await ends(tabs[0])) === String(await ends(tabs[1]))).toBe(true);
    });
  }
  expect(coded().length).toBeGreaterThan(0);
  const expected = coded()
    .map(([text, label]) => `${text}: ${label}`)
    .sort();
  for (const tab of tabs) {
    expect((await own.corrections(tab)).sort()).toEqual(expected);
    await own.expectSaved(tab);
    await tab.reload();
    expect((await own.corrections(tab)).sort()).toEqual(expected);
    await expect(button(tab, /^Delete coded/)).toHaveCount(1);
  }
  const rejected = marked("Wrong").length > 0 ? (await own.downloadBy(page, "coded-rejected.json")).bytes : "[]";
  expect(new Set(JSON.parse(rejected).map(({ text }) => text))).toEqual(new Set(marked("Wrong")));
  await goToStep(page, "Code");
  await expect(stat(page, "drawn at random")).toHaveText(String(marked("random").length));
});

test("decisions that two tabs make without hearing of each other are both kept", async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await own.startReview(page);
  await own.expectSaved(page);
  const other = await own.secondTab(context);
  await goToStep(other, "Tag");
  await button(other, "Skip").click();
  await expect(other.locator("blockquote")).toHaveText("refused");
  await Promise.all([own.codeAs(page, "chimney"), own.codeAs(other, "refuse")]);
  for (const tab of [page, other]) await expect(stat(tab, "by you")).not.toHaveText("0");
  for (const tab of [page, other]) await own.expectSaved(tab);
  await page.reload();
  expect((await own.corrections(page)).sort()).toEqual(["flueologist: 23", "refused: 22"]);
});

test("work that is saved as a file opens in another browser, and a damaged one is refused", async ({
  page,
  browser,
  baseURL,
}) => {
  await own.startReview(page);
  await own.codeAs(page, "chimney");
  await expect(stat(page, "by you")).toHaveText("3");
  const { name, bytes } = await own.downloadBy(page, "Save as a file");

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await elsewhere.goto("./#/train");
  await elsewhere.getByLabel("Open a work file").setInputFiles({ name, mimeType: "", buffer: bytes.subarray(0, -9) });
  await expect(elsewhere.getByRole("alert")).toContainText("is damaged");
  await elsewhere.getByLabel("Choose files").setInputFiles({ name, mimeType: "", buffer: bytes });
  await goToStep(elsewhere, "Tag");
  await expect(stat(elsewhere, "by you")).toHaveText("3");
  await button(elsewhere, /^Undo$/).click();
  await expect(stat(elsewhere, "by you")).toHaveText("0");
  await elsewhere.close();
});

test("a store that takes no File keeps the work, and a full one shows what can be deleted", async ({ page }) => {
  await page.addInitScript(() => {
    const holdsBlob = (value) =>
      value instanceof Blob || (value instanceof Object && Object.values(value).some(holdsBlob));
    for (const method of ["put", "add"]) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (value, key) {
        if (holdsBlob(value)) throw new DOMException("no blobs", "DataCloneError");
        if (globalThis.isFull) throw new DOMException("full", "QuotaExceededError");
        return write.call(this, value, key);
      };
    }
    navigator.storage.persist = async () => false;
  });
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.csv("old.csv", ["label,text", "cat,purrs", "dog,barks"]));
  await expect(page.getByText("The browser may clear this work")).toBeVisible();
  await button(page, "Start afresh").click();
  await own.startReview(page);
  await own.expectSaved(page);

  await page.evaluate(() => (globalThis.isFull = true));
  await own.codeAs(page, "chimney");
  await expect(page.getByText("storage is full")).toBeVisible();
  await page.evaluate(() => (globalThis.isFull = false));
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Delete old").click();
  await own.expectSaved(page);
  await page.reload();
  await expect(stat(page, "by you")).toHaveText("3");
});

test("Back goes to the step before, and a reload keeps the user's data in a lesson and on the front page", async ({
  page,
}) => {
  await own.bringData(page);
  await own.trainModel(page);
  await goToStep(page, "Explore");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "How good is it?" })).toBeVisible();
  await page.goForward();
  await own.expectSaved(page);
  await page.getByRole("link", { name: "Long tail, on your data" }).click();
  await page.reload();
  await expect(page.getByRole("radio", { name: "coded" })).toBeChecked();
  await page.goBack();
  await page.getByRole("link", { name: "Open it on the front page" }).click();
  await page.reload();
  await expect(page.getByRole("radio", { name: "coded.tagfall" })).toBeChecked();
});
