import { PETS } from "../samples.js";
import { PLUMBERS, showForm } from "./element-page.js";
import { expect, expectAccessible } from "./harness.js";
import { test } from "./package-page.js";

test("it suggests as someone types, and the form gets the choice made by keyboard", async ({ page }) => {
  const { title, submitted, isValid } = await showForm(page, "required");
  await title.pressSequentially("plumber");
  await expect(page.getByRole("radio").first()).toHaveAccessibleName(PLUMBERS);
  expect(await isValid()).toBe(false);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect([await submitted(), await isValid()]).toEqual([["5314"], true]);
  await expectAccessible(page);

  await title.fill("midwife");
  await expect(page.getByRole("radio", { name: PLUMBERS })).toBeChecked();
  await page.getByRole("radio", { name: /^Midwives/ }).check();
  expect(await submitted()).toEqual(["2232"]);
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page.getByRole("radio")).toHaveCount(0);
  expect(await submitted()).toEqual([]);
});

test("a typo is corrected and shown, and a half-typed word is not taken for one", async ({ page }) => {
  const { title } = await showForm(page);
  await title.fill("Pulmber ");
  await expect(page.getByRole("status").first()).toContainText("Pulmber → plumber");
  await title.fill("midw");
  await expect(page.getByRole("radio").first()).toHaveAccessibleName(/^Midwives/);
  await expect(page.getByRole("status").first()).toHaveText("Best matches: 5");
});

test("several tags can be found by search and by browsing", async ({ page }) => {
  const { submitted } = await showForm(page, 'multiple value="2231"');
  await expect(page.getByRole("checkbox", { name: /^Nurses/ })).toBeChecked();
  await page.getByText("Search or browse all tags").click();
  for (const branch of ["Skilled trades occupations", "Skilled construction", "Construction and Building Trades$"]) {
    await page.getByRole("button", { name: new RegExp(`^Open ${branch}`) }).click();
  }
  await expect(page.getByRole("checkbox", { name: "Steel erectors" })).toBeFocused();
  await page.getByRole("checkbox", { name: PLUMBERS }).click();
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("midw");
  await page.getByRole("checkbox", { name: /^Midwives/ }).click();
  expect(await submitted()).toEqual(["2231", "5314", "2232"]);
  await page.getByRole("checkbox", { name: /^Nurses/ }).click();
  expect(await submitted()).toEqual(["5314", "2232"]);
});

test("within and exclude confine suggestions and search alike", async ({ page }) => {
  const { title } = await showForm(page, 'within="5|8" exclude="531" top="3"');
  await title.fill("plumber");
  await expect(page.getByRole("radio")).toHaveCount(3);
  for (const radio of await page.getByRole("radio").all()) await expect(radio).toHaveAttribute("value", /^(?!531)[58]/);
  await page.getByText("Search or browse all tags").click();
  await page.getByRole("searchbox").fill("plumbers");
  await expect(page.getByText("No tag has such a name.")).toBeVisible();
});

test("markup in a label stays text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  const { title } = await showForm(page, "", "");
  await page.evaluate(
    async (documents) => {
      const [{ loadTagger }, { train }] = [
        await import("./tagfall/index.js"),
        await import("./tagfall/train/index.js"),
      ];
      document.querySelector("tagfall-suggest").tagger = await loadTagger((await train(documents)).bytes);
    },
    PETS.map(({ text, labels }) => ({ text, labels: labels[0] === "cat" ? [name] : labels })),
  );
  await title.fill("it purrs");
  await expect(page.getByRole("radio").first()).toHaveAccessibleName(/^<img src=x onerror=alert\(1\)>/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a model that fails to load is announced, in the page's own words, and does not block the form", async ({
  page,
}) => {
  const { submitted, isValid } = await showForm(page, 'text-failed="Ei ehdotuksia." required', "missing.tagfall");
  await expect(page.getByRole("status").first()).toHaveText("Ei ehdotuksia.");
  expect([await submitted(), await isValid()]).toEqual([[], true]);
});

test("a model that was never calibrated says what its scores are worth", async ({ page }) => {
  const { title } = await showForm(page);
  const status = page.getByRole("status").first();
  await title.fill("plumber ");
  await expect(status).toHaveText(/^Best matches: \d$/);
  await page.evaluate(async (documents) => {
    const [{ loadTagger }, { train }] = await Promise.all([
      import("./tagfall/index.js"),
      import("./tagfall/train/index.js"),
    ]);
    const { bytes } = await train(documents, { calibrate: false, keepRareWords: true });
    document.querySelector("tagfall-suggest").tagger = await loadTagger(bytes);
  }, PETS);
  await title.fill(PETS[0].text);
  await expect(status).toContainText("the model was never calibrated");
});
