// What a lesson shows belongs to the settings that it shows, and what a student made stays in the tab.

import { expect, test } from "./harness.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test.use({ reducedMotion: "reduce" });

test("a typed text keeps its strike-outs through a reload, links and Back, and lends them to no other", async ({
  page,
}) => {
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  const words = page.getByRole("group", { name: "Words" });
  async function expectShown(value, struck) {
    await expect(text).toHaveValue(value);
    await expect(words.getByRole("button").first()).toContainText(value.split(" ")[0]);
    await expect(words.getByRole("button", { pressed: true }).locator("span")).toHaveText(struck);
  }
  await page.goto("./#/descent?data=jobs&example=2");
  await text.fill("secret pastry chef");
  await words.getByRole("button", { name: "pastry" }).click();
  await expect(page).toHaveURL(/descent\?data=jobs$/);
  await page.reload();
  await expectShown("secret pastry chef", ["pastry"]);

  await page.goto("./#/descent?data=jobs&chapter=lost");
  await expect(page.getByRole("list", { name: "True labels" })).toBeVisible();
  await expect(words.getByRole("button", { pressed: true })).toHaveCount(0);
  const number = page.getByRole("spinbutton", { name: "Test document" });
  await number.press("End");
  await number.press("Backspace");
  await expect(number).toHaveValue("");
  await number.pressSequentially("42");
  await expect(page).toHaveURL(/document=42$/);
  await number.fill("9999");
  await number.blur();
  await expect(number).toHaveValue("42");

  await page.goto("./#/descent?data=jobs&struck=0");
  await expectShown("Gas boiler fitter", ["Gas"]);
  await page.goto("./#/descent?data=jobs&chapter=arithmetic");
  await expectShown("secret pastry chef", ["pastry"]);
  await page.goto("./#/descent?data=jobs&text=bus+driver");
  await expectShown("bus driver", []);
  await page.goBack();
  await expectShown("secret pastry chef", ["pastry"]);

  await button(page, "Share").click();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).not.toHaveValue(/secret|struck/);
  await page.getByRole("checkbox", { name: "Include what I typed" }).check();
  await expect(link).toHaveValue(/text=secret\+pastry\+chef&struck=1$/);
});

test("rewritten documents and drawn points stay in the tab, and in no other", async ({ page, context }) => {
  const first = (tab) => tab.getByRole("textbox", { name: "Document 1", exact: true });
  const points = page.getByRole("application").first().locator("[data-point]");
  await page.goto("./#/reading");
  await first(page).fill("my secret recipe");
  await page.getByRole("combobox", { name: "Documents" }).selectOption("jobs");
  await expect(first(page)).not.toHaveValue("my secret recipe");

  // A link that is followed just as a setting is due to be written must win.
  await page.evaluate(() => {
    document.querySelector("figure [type=checkbox]").click();
    location.hash = "#/reduction";
    document.body.click();
  });
  await button(page, "Clear").click();
  await page.getByRole("application").first().click();
  await page.goto("./#/reduction?chapter=support&stage=0");
  await page.reload();
  await expect(points).toHaveCount(1);

  await page.goto("./#/reading");
  await expect(first(page)).toHaveValue("my secret recipe");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(first(other)).toHaveValue(/^Roast/);

  await button(page, "Discard it").click();
  await expect(first(page)).toHaveValue(/^Roast/);
});
