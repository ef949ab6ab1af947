// Workbooks on the own-data page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tagFile } from "tagfall/records";
import { previewFile, train } from "tagfall/train";
import { root } from "../../scripts/shell.js";
import { PETS } from "../samples.js";
import { xlsx } from "../workbook.js";
import { expect, test } from "./harness.js";
import { downloadBy, goToStep, stat, trainModel } from "./own-data-page.js";

const claims = (format) => join(root, `tests/fixtures/workbooks/claims.${format}`);

test("an .ods file trains, and a tagged .xlsx file comes back with its title and other sheets", async ({ page }) => {
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(claims("ods"));
  await page.getByLabel("Use of answer").selectOption("text");
  await expect(stat(page, "labelled records")).toHaveText("4");
  await expect(page.getByRole("cell", { name: "012-34-5678" })).toBeVisible();
  await trainModel(page);

  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(claims("xlsx"));
  await expect(page.getByText("your own workbook, with columns added to the sheet “Claims”")).toBeVisible();
  const { name, bytes } = await downloadBy(page, "Download for Excel");
  const [before, after] = await Promise.all([readFileSync(claims("xlsx")), bytes].map((file) => previewFile(file)));
  expect(name).toBe("claims-tagged.xlsx");
  expect(after.source).toMatchObject({ sheets: before.source.sheets, titleRows: 1, headerLine: 3 });
  expect(after.rows[0].slice(0, 11)).toEqual([...before.rows[0], "0111"]);

  await test.step("a filter that cannot take in the tags is named, by the package too", async () => {
    await expect(page.getByText("cannot grow")).toBeHidden();
    const after = `<autoFilter ref="A1:B3"/><mergeCells><mergeCell ref="C2:D2"/></mergeCells>`;
    const blocked = xlsx(
      "blocked.xlsx",
      [
        ["id", "answer"],
        ["1", "head chef"],
        ["2", "baker"],
      ],
      after,
    );
    await page.getByLabel("Choose another file").setInputFiles(blocked);
    await expect(page.getByText("The filter or table at A1:B3 cannot grow")).toBeVisible();
    const tagged = await tagFile((await train(PETS)).bytes, blocked.buffer);
    expect(tagged.rangesLeftBehind()).toEqual(["A1:B3"]);
  });
});
