// A person's decisions on the own-data page: no ordinary click loses or distorts one.

import { mean } from "d3-array";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { answer, button, goToStep, stat } = own;
const shown = (page) => page.locator("blockquote");
const upload = ({ name, bytes }) => ({ name, mimeType: "", buffer: bytes });

test("a tagged file that is loaded back gives only the rows that were edited", async ({ page }) => {
  await own.startReview(page);
  await own.codeAs(page, "chimney");
  await expect(stat(page, "by you")).toHaveText("3");
  const workbook = await own.downloadBy(page, "Download for Excel");
  const sheet = await own.downloadBy(page, "Download CSV");
  // Both files are out of date after this: they have the earlier label, and this text under review.
  await button(page, /^Undo$/).click();
  await expect(shown(page)).toHaveText("flueologist");
  await own.codeAs(page, "refuse");
  await expect(shown(page)).toHaveText("refused");
  await own.codeAs(page, "bakers");
  const decided = await own.corrections(page);
  expect(decided).toEqual(["flueologist: 22", "refused: 0112"]);

  await page.getByLabel("Load corrections").setInputFiles(upload(workbook));
  await expect(page.getByText("Nothing would change")).toBeVisible();
  await answer(page, "Cancel");

  const edited = sheet.bytes.toString().replace("city plumber,21,", "city plumber,23,");
  const bytes = Buffer.from(
    edited.replace("Head Chef,0111,", "Head Chef,0111|0112,").replace("cook,0111,", "cook,111,"),
  );
  await page.getByLabel("Load corrections").setInputFiles(upload({ ...sheet, bytes }));
  await expect(page.getByRole("dialog").getByRole("row")).toHaveText([/Text/, /Head Chef/, /city plumber/]);
  await expectAccessible(page);
  await answer(page, "Change 2 texts");
  expect(await own.corrections(page)).toEqual([...decided, "Head Chef: 0111|0112", "city plumber: 23"]);

  await own.expectSaved(page);
  await page.reload();
  await button(page, /^Undo$/).click();
  await answer(page, "Change 2 texts");
  expect(await own.corrections(page)).toEqual(decided);
});

test("review saves the leaf, finds a label that was made, shows all, and takes a double click as one", async ({
  page,
}) => {
  const florists = ["4593,2,Florists", "45931,4593,Florists", "459310,45931,Florists"];
  const taxonomy = own.csv("taxonomy.csv", [own.taxonomy.buffer.toString(), ...florists]);
  const long = `${"qqq ".repeat(600)}lastword`;
  await own.startReview(page, own.csv("new.csv", ["Answer", "xaxa", "xexe", "xixi", "xoxo", long]));
  await goToStep(page, "Data");
  await button(page, "Remove taxonomy.csv").click();
  await page.getByLabel("Choose a taxonomy").setInputFiles(taxonomy);
  await goToStep(page, "Tag");
  await own.codeAs(page, "Florists");
  await expect(shown(page)).toHaveText("xexe");

  await page.setViewportSize({ width: 800, height: 300 });
  await page.getByLabel("Search all labels").fill("er");
  await expect(page.getByRole("option", { name: /Make a new label/ })).toBeAttached();
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("listbox").getByRole("option", { selected: true })).toBeInViewport();
  await page.setViewportSize({ width: 1280, height: 1400 });
  await page.getByLabel("Search all labels").fill("Stargazers");
  await page.getByRole("option", { name: /Make a new label/ }).click();
  await expect(stat(page, "by you")).toHaveText("2");
  await own.codeAs(page, "starg");
  await expect(shown(page)).toHaveText("xoxo");

  await button(page, "No label fits").dblclick();
  await expect(shown(page)).toContainText("lastword");
  await expectAccessible(page);
  await button(page, "No label fits").click();
  await expect(page.getByRole("region", { name: "Your part" })).toBeFocused();
  const decided = ["xaxa: 459310", "xexe: Stargazers", "xixi: Stargazers", "xoxo: ", `${long}: `];
  expect(await own.corrections(page)).toEqual(decided);
});

test("keeping a doubtful record relabels nothing, and changing one keeps its other labels", async ({ page }) => {
  const ranks = "head junior senior night trainee relief mobile agency lead deputy acting weekend".split(" ");
  const jobs = { chef: "cook", baker: "baker", plumber: "plumber", nurse: "nurse", "ward porter": "nurse|porter" };
  const rows = Object.entries(jobs).flatMap(([job, labels]) => ranks.map((rank) => `${labels},${rank} ${job}`));
  const odd = [...Array(20).fill("cook,hotel chef"), "plumber|nurse,hotel chef"];
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.csv("coded.csv", ["labels,text", ...rows, ...odd]));
  await own.trainModel(page);
  const suspect = page.getByRole("row", { name: /hotel chef/ });
  await suspect.getByRole("button", { name: "Keep" }).click();
  await expect(suspect).toContainText("Kept");
  await expect(suspect.locator(":focus")).toHaveCount(1);
  await expect(page.getByText("has not yet learned")).toBeHidden();

  await suspect.getByRole("button", { name: "Undo" }).click();
  await suspect.getByRole("button", { name: "Change “plumber”" }).click();
  await expect(page.getByRole("dialog")).toContainText("relabels 21 records");
  await answer(page, "Cancel");
  await expect(suspect.getByRole("button", { name: "Keep" })).toBeVisible();
  await suspect.getByRole("button", { name: "Change “plumber”" }).click();
  await answer(page, "Relabel");
  await suspect.getByRole("button", { name: "Undo" }).click();
  await expect(suspect.getByRole("button", { name: "Keep" })).toBeVisible();
  await button(page, "Redo").click();
  expect(await own.corrections(page)).toEqual(["hotel chef: nurse|cook"]);
});

test("other data starts other work, and adding a file discards none unasked", async ({ page }) => {
  await own.startReview(page);
  await own.codeAs(page, "chimney");
  await expect(stat(page, "by you")).toHaveText("3");
  await goToStep(page, "Data");
  await button(page, /Remove coded.csv/).click();
  await answer(page, "Start new work");
  const pets = (...rows) => own.csv("pets.csv", ["label,text", ...rows]);
  await page.getByLabel("Choose files").setInputFiles(pets("cat,purrs", "dog,barks"));
  await page.getByLabel("Add files").setInputFiles(pets("cat,mews", "dog,growls", "dog,wags"));
  await answer(page, "Keep both");
  await expect(stat(page, "labelled records")).toHaveText("5");
  await expect(button(page, /Remove pets \(2\).csv/)).toBeVisible();

  const folder = test.info().outputPath("folder");
  for (const label of ["cat", "dog"]) {
    mkdirSync(`${folder}/${label}`, { recursive: true });
    writeFileSync(`${folder}/${label}/1.txt`, `a ${label}`);
  }
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await answer(page, "Cancel");
  await own.trainModel(page);
  expect(await own.corrections(page)).toEqual([]);

  await button(page, "Open coded").click();
  expect(await own.corrections(page)).toEqual(["flueologist: 23"]);
  await goToStep(page, "Data");
  await expect(stat(page, "labelled records")).toHaveText("82");
});

test("two tabs hear of each other, and looking forks nothing", async ({ page, context }) => {
  await own.startReview(page);
  await own.expectSaved(page);
  const other = await own.secondTab(context);
  await goToStep(other, "Tag");
  await own.codeAs(page, "chimney");
  await expect(stat(other, "by you")).toHaveText("3");
  await goToStep(other, "Quality");
  await button(page, "Retrain").click();
  await expect(other.getByText("has not yet learned")).toBeHidden();
  await goToStep(other, "Download");
  await expect(button(other, "Download the model")).toBeVisible();
  await goToStep(page, "Download");
  await expect(button(page, /^Delete coded/)).toHaveCount(1);

  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Delete coded").click();
  await expect(other.getByText("“coded” was deleted in another tab")).toBeVisible();
  await expect(other.locator("[data-saving]")).toBeHidden();
});

test("a renamed text column takes its own field's place", async ({ page }) => {
  const rows = [
    "cook,chef,makes meals",
    "cook,cook,fries fish",
    "baker,baker,bakes bread",
    "baker,miller,grinds flour",
  ];
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.csv("coded.csv", ["label,title,body", ...rows]));
  await own.trainModel(page);
  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(own.csv("new.csv", ["title,body", "xaxa,xexe"]));
  await button(page, "No label fits").click();
  await page.getByLabel("Choose another file").setInputFiles(own.csv("next.csv", ["body,heading", "xexe,xaxa"]));
  await page.getByText("The text is in “body”").click();
  await button(page, "heading").click();
  await expect(page.getByText("The text is in “heading” and “body”")).toBeVisible();
  await expect(stat(page, "by you")).toHaveText("1");
});

test("the suggested commands write the files that the page does, whatever was chosen in it", async ({ page }) => {
  const rows = Array.from(
    { length: 60 },
    (_, row) => `a long note on row ${row},${row % 2 ? "plumber" : "cook"} ${row}`,
  );
  const records = own.csv("new.csv", ["Notes,Job", "x,xaxa", "y,Head Chef", "z,černý", ...rows]);
  // The second file has other columns and another encoding, and a column that the file to be tagged has too.
  const older = own.csv("older.csv", []);
  older.buffer = Buffer.from("Job,label,Said,Code\nx,a,\xe8ern\xfd,22\ny,b,night binman,22\n", "latin1");
  await own.bringData(page);
  await page.getByLabel("Add files").setInputFiles(older);
  await page.getByLabel("File to show").selectOption("older.csv");
  await page.getByLabel("Encoding").selectOption("windows-1250");
  await page.getByLabel("Use of Code").selectOption("labels");
  await page.getByLabel("Use of Said").selectOption("text");
  await expect(stat(page, "labelled records")).toHaveText("84");
  await own.trainModel(page);
  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(records);
  await button(page, "Job").click();
  await expect(stat(page, "looked up")).toHaveText("2");
  await expect(shown(page)).toHaveText("xaxa");
  await button(page, "No label fits").click();
  async function expectSameFile() {
    const tagged = (await own.downloadBy(page, "Download CSV")).bytes.toString();
    await goToStep(page, "Download");
    expect((await own.runCommand(page, "tag", [own.coded, older, own.taxonomy, records])).toString()).toBe(tagged);
    return tagged;
  }
  const before = await expectSameFile();
  const model = await own.downloadBy(page, "Download the model");
  expect((await own.runCommand(page, "train", [])).equals(model.bytes)).toBe(true);

  await test.step("checked tags calibrate the scores, and the wrong ones go to review", async () => {
    await goToStep(page, "Tag");
    await page.getByLabel("Check a sample").check();
    for (let checked = 1; checked <= 30; checked++) {
      await page.getByRole("group", { name: "Check" }).press(checked % 3 ? "y" : "n");
      await expect(page.getByText(`Of ${checked} checked`)).toBeVisible();
    }
    await expect(stat(page, "need review")).toHaveText("10");
    await expect(page.locator("[data-promise]")).toHaveText(/At least 48%.*by your 30 checks/s);
    await button(page, "Calibrate the scores").click();
    await expect(page.locator("[data-promise]")).toContainText("fitted to the tags that you checked");
    const meanScore = (sheet) => mean([...sheet.matchAll(/([\d.]+),model,/g)], ([, score]) => Number(score));
    expect(meanScore(before)).toBeGreaterThan(0.85);
    expect(Math.abs(meanScore(await expectSameFile()) - 2 / 3)).toBeLessThan(0.1);
  });
});

test("the table finds, sorts and corrects rows, and names them as a spreadsheet does", async ({ page }) => {
  const rows = Array.from({ length: 120 }, (_, row) => `${row % 2 ? "city plumber" : "school cook"} ${row}`);
  await own.startReview(page, own.csv("new.csv", ["Answer,Note", ...rows.map((row) => `${row},"two\nlines"`)]));
  await page.getByLabel("All rows").check();
  const table = page.getByRole("region", { name: "The tagged rows" });
  const first = table.getByRole("row").nth(1);
  await expect(first).toHaveText(/Row 2\s*school cook 0/);
  await button(page, /^Next$/).click();
  await expect(first).toHaveText(/Row 52\s*school cook 50/);
  await table.getByRole("button", { name: "Text" }).click();
  await expect(first).toContainText("city plumber 1");

  await page.getByLabel("Text has").fill("plumber 11");
  await expect(page.getByText("6 rows", { exact: true })).toBeVisible();
  await button(page, "Select all").click();
  await page.getByLabel("Give several labels").check();
  await own.codeAs(page, "chimney");
  await expect(button(page, /Chimney sweeps/)).toBeVisible();
  await own.codeAs(page, "bakers");
  await expect(button(page, /Bakers/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Done").click();
  await answer(page, "Change 6 texts");
  await page.getByLabel("Text has").fill("");
  await page.getByLabel("Decided by").selectOption("person");
  await page.getByLabel("Tag’s code or name").fill("sweeps");
  await expect(table.getByRole("row", { name: /Bakers.*Chimney sweeps|Chimney sweeps.*Bakers/ })).toHaveCount(6);

  await first.getByRole("checkbox").check();
  await button(page, "No label fits").click();
  await expect(page.getByText("5 rows", { exact: true })).toBeVisible();
});

test("judgements that a new cut-off leaves out of the sample are kept, and the page says so", async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, row) => (row % 2 ? `night xaxa ${row}` : `city plumber ${row}`));
  await own.startReview(page, own.csv("new.csv", ["Answer", ...rows]));
  await page.getByLabel(/Cut-off/).fill("0.7");
  await expect(stat(page, "by the model")).toHaveText("20");
  await page.getByLabel("Check a sample").check();
  for (let checked = 1; checked <= 10; checked++) {
    await button(page, "Right").click();
    await expect(page.getByText(`Of ${checked} checked`)).toBeVisible();
  }
  await page.getByLabel(/Cut-off/).fill("0");
  await expect(page.getByText("You have judged 10 tags, and all are kept")).toBeVisible();
  await page.getByLabel(/Cut-off/).fill("0.7");
  await expect(page.getByText("Of 10 checked")).toBeVisible();
});
