// Putting right what the own-data page understood of some files.

import { xlsx, zip } from "../workbook.js";
import { expect, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { button, stat } = own;
const ANIMALS = ["cat", "dog", "hen"];
const rows = (row) => Array.from({ length: 30 }, (_, at) => row(ANIMALS[at % 3], at));

async function drop(page, ...files) {
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(files);
}

test("a wrongly guessed label column can be turned down, or replaced", async ({ page }) => {
  const file = own.csv("pets.csv", [
    "text,category,beast",
    ...rows((name, at) => `a ${name} ${at},c${at % 2},${name}`),
  ]);
  await drop(page, file);
  await expect(stat(page, "labels")).toHaveText("2");
  await page.getByLabel("Use of beast").selectOption("labels");
  await expect(stat(page, "labels")).toHaveText("3");
  await expect(page.getByLabel("Use of category")).toHaveValue("");

  await button(page, "Start afresh").click();
  await page.getByLabel("Choose files").setInputFiles(file);
  await page.getByLabel("Use of category").selectOption("");
  await expect(page.getByRole("alert")).toHaveText("Choose the column that holds the labels.");
  await expect(page.getByLabel("Use of category")).toHaveValue("");
  await page.getByLabel("Use of beast").selectOption("labels");
  await expect(stat(page, "labels")).toHaveText("3");
});

test("after an empty sheet, another can be chosen", async ({ page }) => {
  const row = (cells) =>
    `<table:table-row>${cells.map((cell) => `<table:table-cell office:value-type="string"><text:p>${cell}</text:p></table:table-cell>`).join("")}</table:table-row>`;
  const coded = [["text", "label"], ...rows((name, at) => [`a ${name} ${at}`, name])].map(row).join("");
  const sheets = `<table:table table:name="Coded">${coded}</table:table><table:table table:name="Empty"></table:table>`;
  const buffer = zip({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": `<office:document-content><office:body><office:spreadsheet>${sheets}</office:spreadsheet></office:body></office:document-content>`,
  });
  await drop(page, { name: "pets.ods", mimeType: "", buffer });
  await page.getByLabel("Sheet").selectOption("Empty");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Sheet").selectOption("Coded");
  await expect(stat(page, "labelled records")).toHaveText("30");
});

test("a cancelled reading leaves no old figures, and keeps the focus on the page", async ({ page }) => {
  await own.bringData(page);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.getByLabel("Use of Region").selectOption("text");
  await button(page, "Cancel").click();
  await expect(stat(page, "labelled records")).toBeHidden();
  await expect(page.getByRole("region", { name: "What was understood" })).toBeFocused();
});

for (const [kind, records, list] of [
  [
    "Annif's subjects",
    own.csv(
      "train.tsv",
      rows((name, at) => `a ${name} number ${at}\t<http://example.org/${name}>`),
    ),
    own.csv(
      "subjects.tsv",
      ANIMALS.map((name) => `<http://example.org/${name}>\t${name}s`),
    ),
  ],
  [
    "codes and titles",
    own.csv("coded.csv", ["text,code", ...rows((name, at) => `a ${name} number ${at},${10 + (at % 3)}`)]),
    own.csv("scheme.csv", ["Code,Title", ...ANIMALS.map((name, at) => `${10 + at},${name}s`)]),
  ],
  [
    "codes and titles in a workbook",
    own.csv("coded.csv", ["text,code", ...rows((name, at) => `a ${name} number ${at},0${10 + (at % 3)}`)]),
    xlsx("scheme.xlsx", [["The scheme"], ["Code", "Title"], ...ANIMALS.map((name, at) => [`0${10 + at}`, `${name}s`])]),
  ],
]) {
  test(`a list of ${kind} that is dropped with the records is their taxonomy`, async ({ page }) => {
    await drop(page, list, records);
    await expect(page.getByRole("group", { name: "The taxonomy’s tree" })).toContainText("hens");
    await expect(stat(page, "labelled records")).toHaveText("30");
  });
}

test("a row of stars is no label, and a taxonomy that lacks most labels is pointed out", async ({ page }) => {
  const records = own.csv("pets.csv", [
    "text,label",
    ...rows((name, at) => `a ${name} ${at},${at < 3 ? "******" : name}`),
  ]);
  await drop(page, records, own.csv("taxonomy.csv", ["id,name", "cat,Cats", "cow,Cows"]));
  await expect(stat(page, "labelled records")).toHaveText("27");
  await expect(page.getByLabel("looks like a placeholder")).toBeChecked();
  await expect(page.getByRole("alert")).toContainText("The taxonomy lacks 2 of your records’ 3 labels");
  await own.trainModel(page);
  await expect(page.getByText("Most of your records’ labels are not in the taxonomy")).toBeVisible();
});

test("more records do not cost the model the labels that it knew by name", async ({ page }) => {
  await drop(page, own.taxonomy);
  await button(page, "Use it as the taxonomy").click();
  await own.trainModel(page);
  await own.goToStep(page, "Data");
  const coded = rows((_, at) => `${["chef", "baker"][at % 2]} ${at},011${1 + (at % 2)}`);
  await page.getByLabel("Add files").setInputFiles(own.csv("coded.csv", ["text,label", ...coded]));
  await expect(stat(page, "labelled records")).toHaveText("30");
  await own.trainModel(page);
  await expect(page.getByText("3 labels without records can be given")).toBeVisible();
});

test("each of several files has its own menus", async ({ page }) => {
  const first = own.csv("a.csv", ["text,label", ...rows((name, at) => `a ${name} ${at},${name}`)]);
  const second = own.csv("b.csv", [
    "text,category,beast",
    ...rows((name, at) => `one ${name} ${at},c${at % 2},${name}`),
  ]);
  await drop(page, first, second);
  await expect(stat(page, "labels")).toHaveText("5");
  await page.getByLabel("File to show").selectOption("b.csv");
  await page.getByLabel("Use of beast").selectOption("labels");
  await expect(stat(page, "labels")).toHaveText("3");
  await expect(stat(page, "labelled records")).toHaveText("60");
  await button(page, /Remove a.csv/).click();
  await expect(stat(page, "labelled records")).toHaveText("30");
  await expect(page.getByLabel("Use of beast")).toHaveValue("labels");
});
