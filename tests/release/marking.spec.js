// Marking that has to train a model first.

import { expect, test } from "../browser/harness.js";
import { bringData, goToStep, trainModel } from "../browser/own-data-page.js";

/** Gives each question some answer, and exports the sheet. */
async function handIn(page, name) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name, { timeout: 200_000 });
  for (const form of await page.locator("li form").all()) {
    const field = form.locator("input").first();
    await ((await field.getAttribute("type")) === "radio" ? field.check() : field.fill("2"));
  }
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Export my answers").click()]);
  return download.path();
}

async function markAfresh(page, files) {
  await page.goto("./#/marking");
  await page.reload();
  await page.getByLabel("Choose files").setInputFiles(files);
}

test("a sheet on another learner is marked with that learner's model", async ({ page }) => {
  await page.goto("./#/descent?data=jobs&learner=knn&chapter=exercises");
  await markAfresh(page, [await handIn(page, "Student A")]);
  await expect(page.getByText("1 file: 1 sheet marked.")).toBeVisible({ timeout: 200_000 });
  await expect(page.locator("details")).toContainText("Job titles, Nearest neighbours");
  await expect(page.getByText("says otherwise")).toHaveCount(0);
});

test("sheets on a class's own data are marked once that data is open", async ({ page }) => {
  await bringData(page);
  await trainModel(page);
  await goToStep(page, "Explore");
  await page.getByRole("link", { name: "Long tail, on your data" }).click();
  const files = [];
  for (const lesson of ["tail", "reading", "descent"]) {
    await page.goto(`./#/${lesson}?data=own&chapter=exercises`);
    await expect(page).toHaveTitle({ tail: /most labels/, reading: /machine read/, descent: /find its tags/ }[lesson]);
    await expect(page.locator("[data-basis]")).toContainText("coded");
    files.push(await handIn(page, "Student A"));
  }

  await markAfresh(page, files);
  await expect(page.getByText("3 files: 0 sheets marked, 3 not counted.")).toBeVisible();
  await page.getByRole("link", { name: "Your own data" }).click();
  await goToStep(page, "Explore");
  await page.getByRole("link", { name: "Long tail, on your data" }).click();
  await page.getByRole("link", { name: "For teachers" }).click();
  await expect(page.getByText("3 files: 3 sheets marked.")).toBeVisible();
  await expect(page.getByText("says otherwise")).toHaveCount(0);
});
