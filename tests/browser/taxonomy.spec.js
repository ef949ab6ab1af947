import { expect, expectAccessible, test } from "./harness.js";
import * as own from "./own-data-page.js";

/** Two columns could be the names, and the last could be parents. */
const trades = own.csv("trades.csv", [
  "Ref,Trade,Guild,Hall",
  "7,Crafts,Makers,North",
  "71,Roofers,<img src=x onerror=alert(1)>,North",
  "72,Welders,Smiths,South",
  "8,Drivers,Carters,South",
  "81,Couriers,Runners,South",
]);

const panelOf = (page) => page.getByRole("region", { name: "Taxonomy (optional)" });
const treeOf = (page) => page.getByRole("group", { name: "The taxonomy’s tree" });

async function bring(page, file) {
  await page.goto("./#/train");
  await page.getByLabel("Choose a taxonomy").setInputFiles(file);
}

test("menus settle a taxonomy's columns, and its tree shows the result", async ({ page }) => {
  await bring(page, trades);
  await expect(panelOf(page).getByRole("alert")).toContainText("cannot tell which column holds the names");
  await expect(treeOf(page)).toBeHidden();
  await page.getByLabel("Column of names").selectOption({ label: "Trade: Crafts" });

  await expect(treeOf(page)).toHaveText(/Crafts\s+7\s*Roofers\s+71\s*Welders\s+72\s*Drivers\s+8\s*$/);
  await expect(page.getByLabel("Column of ids").locator(":checked")).toHaveText("Ref (found)");
  await treeOf(page).getByText("Drivers").click();
  await expect(treeOf(page).getByText("Couriers")).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Column of names").selectOption({ label: "Guild" });
  await page.getByLabel("Column of parents").selectOption({ label: "Hall" });
  await expect(treeOf(page)).toHaveText(/North\s*Makers\s+7\s*<img src=x onerror=alert\(1\)>\s+71\s*South\s*$/);

  await own.expectSaved(page);
  await page.reload();
  await expect(page.getByLabel("Column of parents").locator(":checked")).toHaveText("Hall");
  await own.trainModel(page);
  await own.goToStep(page, "Tag");
  await page.getByLabel("Your text").fill("smiths");
  await expect(own.guesses(page)).toHaveText(/^\s*72 Smiths/);
});

test("a long list comes a part at a time, in the chosen language", async ({ page }) => {
  const rows = Array.from({ length: 70 }, (_, index) => `${index + 1},Topic ${index + 1},Aihe ${index + 1}`);
  await bring(page, own.csv("topics.csv", ["id,label_en,label_fi", ...rows]));
  await expect(treeOf(page).getByText(/Topic \d+/)).toHaveCount(50);
  await own.button(page, "Show more of 70 concepts").click();
  await expect(treeOf(page).getByText(/Topic \d+/)).toHaveCount(70);
  await page.getByLabel("Language of the names").selectOption({ label: "Finnish" });
  await expect(treeOf(page)).toContainText("Aihe 1");
});
