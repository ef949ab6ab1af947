// The first lesson, and through it the frame that all lessons share.

import { readFile } from "node:fs/promises";
import { readAndLearn } from "tagfall/teach";
import { expect, expectAccessible, test } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const player = (page) => page.getByRole("slider", { name: "Step" });

async function saved(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Save as ${format}`).click()]);
  return readFile(await download.path());
}

test.use({ reducedMotion: "reduce" });

test("edited documents run through every chapter as the engine reads them", async ({ page }) => {
  await page.goto("./#/reading");
  await page.getByRole("textbox", { name: "Document 1", exact: true }).fill("<b>Roasting</b> peppers");
  await expect(page.locator(".bag").first().locator("span")).toHaveText(["b", "b", "pepper", "roast"]);
  const texts = await page
    .getByRole("textbox", { name: /^Document/ })
    .evaluateAll((all) => all.map((box) => box.value));
  const training = texts.map((text, index) => ({ text, positive: index % 2 === 0 }));
  const { columns, documents, classifiers } = await readAndLearn({
    training,
    unseen: [],
    stemming: true,
    stopWords: false,
  });
  await expect(page.locator("[data-totals]")).toContainText(`${columns.length} different terms`);
  await expectAccessible(page);

  await button(page, "Next: Weights").click();
  const weights = page.locator(".plot tbody tr td:nth-of-type(4)");
  await expect(weights).toHaveText(documents[4].cells.map(({ value }) => value.toFixed(2)));
  await expectAccessible(page);

  await button(page, "Next: Vectors").click();
  const likeness = Math.max(...documents[4].similarities.filter((_, other) => other !== 4));
  await expect(page.locator("figure [aria-live]")).toContainText(`at ${likeness.toFixed(2)}`);
  await expectAccessible(page);

  await button(page, "Next: Learning").click();
  for (const step of [1, 7, 12]) {
    await player(page).fill(String(step));
    const shown = await page.locator("[data-score]").allInnerTexts();
    shown.forEach((score, at) =>
      expect(Number(score.replace("−", "-"))).toBeCloseTo(classifiers[step].scores[at], 1.9),
    );
  }
  await expectAccessible(page);
});

test("dragging the threshold trades precision for recall", async ({ page }) => {
  await page.goto("./#/reading?chapter=threshold");
  const stat = async (name) => parseInt(await page.locator(`[data-stat=${name}]`).innerText());
  const { x, y, width } = await page.locator("svg:has([data-outcome])").boundingBox();
  await page.mouse.move(x + width * 0.85, y + 15);
  await page.mouse.down();
  expect(await stat("precision")).toBe(100);
  expect(await stat("recall")).toBeLessThan(100);
  await page.mouse.move(x + 2, y + 15);
  expect([await stat("precision"), await stat("recall")]).toEqual([50, 100]);
  await expect(page.locator("[data-outcome=wrong]")).toHaveCount(7);
  await expectAccessible(page);
});

test("the player answers to keys, and bad values in a link fall back", async ({ page }) => {
  await page.goto("./#/reading?chapter=learning&step=-3&speed=fast&stems=perhaps&documents=%00&data=__proto__");
  await expect(player(page)).toHaveValue("2");
  await page.keyboard.press("ArrowLeft");
  await expect(player(page)).toHaveValue("1");
  await player(page).fill("10");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await page.getByRole("heading", { level: 2 }).click();
  await page.keyboard.press("Space");
  await expect(player(page)).toHaveValue("12");
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Reset").click();
  await expect(page).toHaveURL(/step=0/);
});

test("typed text enters a link only when asked, and an embed is the figure alone", async ({ page }) => {
  await page.goto("./#/reading");
  const first = page.getByRole("textbox", { name: "Document 1", exact: true });
  await first.fill("my secret recipe");
  await page.getByRole("checkbox", { name: "Drop stop words" }).check();
  await expect(page).toHaveURL(/#\/reading\?stop=true$/);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(page.url());
  await page.getByRole("checkbox", { name: "Include what I typed" }).check();
  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();

  await page.goto(/src="(.*?)"/.exec(code)[1].replaceAll("&amp;", "&"));
  await expect(page.getByRole("link", { name: "Open the lesson" })).toBeVisible();
  await expect(first).toHaveValue("my secret recipe");
  await expect(page.getByRole("navigation")).toHaveCount(0);
});

test("a figure saves as SVG, PNG and CSV, and reads as text", async ({ page }) => {
  await page.goto("./#/reading?chapter=threshold");
  expect(String(await saved(page, "CSV"))).toMatch(
    /^\uFEFFpart,threshold,.*,text,positive,score,tagged\nchosen.+\n(document.+\n){14}curve/,
  );
  const svg = String(await saved(page, "SVG"));
  expect(svg).toContain("Water the seedlings");
  expect(svg).not.toMatch(/var\(--|foreignObject/);
  const png = await saved(page, "PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg)[1]));

  await button(page, "As text").click();
  await expect(page.getByRole("table", { name: "document" }).getByRole("row")).toHaveCount(15);
});

test("a sheet's number decides its exercises", async ({ page }) => {
  const questions = page.locator("section li form > p");
  await page.goto("./#/reading?chapter=exercises&sheet=3");
  await expect(questions).toHaveCount(5);
  const third = await questions.allInnerTexts();
  await page.getByRole("spinbutton").fill("4");
  await expect(questions).not.toHaveText(third);
  await page.getByRole("spinbutton").fill("3");
  await expect(questions).toHaveText(third);

  await expectAccessible(page);
});
