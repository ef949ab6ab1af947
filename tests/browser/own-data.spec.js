import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { CLI } from "../../scripts/shell.js";
import { expect, expectAccessible, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { button, goToStep, stat } = own;

/** The model that the command line makes of the same files. */
function trainNatively(corrections) {
  const path = (name) => test.info().outputPath(name);
  for (const { name, buffer } of [own.coded, own.taxonomy]) writeFileSync(path(name), buffer);
  const reading = ["--taxonomy", path("taxonomy.csv"), "--label-column", "Trade", "--text-column", "Answer"];
  execFileSync(CLI, ["train", path("coded.csv"), ...reading, "--corrections", corrections, "-o", path("model")], {
    stdio: "pipe",
  });
  return readFileSync(path("model"));
}

test("a spreadsheet becomes a model and tagged records, and nothing leaves the tab", async ({ page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));

  await test.step("read", async () => {
    await own.bringData(page);
    await expect(stat(page, "skipped: no label")).toHaveText("1");
    await expect(page.getByText("“Trade name” follows from the label")).toBeVisible();
    await expect(page.getByText("7 concepts on 2 levels")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("train and judge", async () => {
    await goToStep(page, "Train");
    await expect(page.getByText("The commonest label has 21 records")).toBeVisible();
    await expect(page.getByText(/it should take about/)).toBeVisible();
    await own.trainModel(page);
    await expect(stat(page, "first choice right")).toHaveText(/9\d%/);
    const suspect = page.getByRole("row", { name: /hotel chef/ });
    await expect(suspect).toContainText("Row 84");
    await suspect.getByRole("button", { name: "Change" }).click();
    await page.getByLabel(/Cut-off/).fill("0.5");
    await expectAccessible(page);
  });

  await test.step("tag and review by keyboard", async () => {
    await goToStep(page, "Tag");
    await page.getByLabel("Your text").fill("bkaer pastr");
    await expect(own.guesses(page)).toHaveText(/^\s*0112 Bakers.*Read “bkaer” as “baker”\./s);
    await page.getByLabel("Choose a file to tag").setInputFiles(own.records);
    await expect(stat(page, "need review")).toHaveText("6");
    await expect(page.locator("blockquote")).toHaveText("flueologist");
    await page.getByRole("group", { name: "Review" }).press("/");
    await page.keyboard.type("chimney");
    await expect(page.getByRole("option", { name: /Chimney sweeps/ })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(page.locator("blockquote")).toHaveText("refused");
    await expect(stat(page, "by you")).toHaveText("3");
    await page.getByLabel("Non-answers", { exact: true }).check();
    await page.getByLabel("Non-answers, one on each line").fill("refused => 99");
    await expect(stat(page, "looked up")).toHaveText("3");

    await page.getByLabel("Check a sample").check();
    await page.getByRole("group", { name: "Check" }).press("y");
    await expect(page.getByText("Of 1 checked")).toBeVisible();
    await page.keyboard.press("n");
    await expect(page.getByText("You have checked every automatic tag: 50% are right")).toBeVisible();
    await expect(stat(page, "need review")).toHaveText("2");
    await button(page, /^Undo$/).click();
    await expect(stat(page, "need review")).toHaveText("1");
  });

  await test.step("the correction holds after retraining and a reload", async () => {
    await button(page, "Retrain").click();
    await expect(page.getByText("has not yet learned")).toBeHidden();
    await page.getByLabel("Your text").fill("flueologist");
    await expect(own.guesses(page)).toHaveText(/^\s*23 Chimney sweeps/);
    await own.expectSaved(page);
    await page.reload();
    await expect(stat(page, "by you")).toHaveText("3");

    const lines = (await own.downloadBy(page, "Download CSV")).bytes.toString().split("\n");
    expect(lines[1]).toMatch(/^007,'=SUM\(A1\),,,,,unsure,/);
    expect(lines[2]).toMatch(/^2,Head Chef,0111,Cooks,,lookup,/);
    expect(lines[5]).toMatch(/^5,FLUEOLOGIST.,23,Chimney sweeps,,person,/);
    expect(lines[6]).toMatch(/^6,refused,99,99,,lookup,/);
    expect(lines[9]).toMatch(/^9,city plumber,21,Plumbers,[\d.]+,model,/);
    const workbook = await own.downloadBy(page, "Download for Excel");
    expect([workbook.name, workbook.bytes.toString("latin1", 0, 2)]).toEqual(["new-tagged.xlsx", "PK"]);
  });

  await test.step("download", async () => {
    await goToStep(page, "Download");
    const corrections = await own.downloadBy(page, "Download corrections");
    const model = await own.downloadBy(page, "Download the model");
    await expect(page.getByText(`loadTagger("${model.name}")`)).toBeVisible();
    expect(model.bytes.equals(trainNatively(corrections.path))).toBe(true);
    const nonAnswers = await own.downloadBy(page, "non-answers.txt");
    expect(nonAnswers.bytes.toString()).toBe("refused => 99");
    await expect(page.getByText(`--no-common-non-answers --non-answers ${nonAnswers.name}`)).toBeVisible();
    await expectAccessible(page);

    const tagsOfSecret = ({ path }) =>
      JSON.parse(execFileSync(CLI, ["tag", path, "--text", own.SECRET, "--top", "1", "--json"])).tags;
    expect(tagsOfSecret(model)).toEqual([]);
    const unfollowed = page.getByRole("region", { name: "The download does not follow 1 correction" });
    await expect(unfollowed.getByRole("cell")).toHaveText(["flueologist", "23", "No tag", "flueologist"]);
    await page.getByLabel("My data is public").check();
    expect(tagsOfSecret(await own.downloadBy(page, "Download the model"))).toHaveLength(1);
    await expect(unfollowed).toBeHidden();
  });

  const carriers = requests.filter(
    (request) =>
      request.method() !== "GET" || request.postData() || /quillfeather|flueolog|chef|coded/i.test(request.url()),
  );
  expect(requests.length).toBeGreaterThan(0);
  expect(carriers.map((request) => request.url())).toEqual([]);
});

test("the front page and the lessons open on the user's data", async ({ page }) => {
  await own.bringData(page);
  await own.trainModel(page);
  await goToStep(page, "Explore");
  await page.getByRole("link", { name: "Long tail, on your data" }).click();
  await expect(page.getByRole("radio", { name: "coded" })).toBeChecked();
  await page.goBack();
  await page.getByRole("link", { name: "Open it on the front page" }).click();
  await page.getByRole("textbox").first().fill("baker");
  await expect(page.getByText("Bakers", { exact: true }).first()).toBeVisible();
});

test("a taxonomy alone trains, even if it is dropped as records", async ({ page }) => {
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.taxonomy);
  await button(page, "Use it as the taxonomy").click();
  await expect(page.getByRole("group", { name: "The taxonomy’s tree" })).toContainText("Trades");
  await own.trainModel(page);
  await expect(page.getByText("5 labels without records can be given")).toBeVisible();
  await goToStep(page, "Tag");
  await page.getByLabel("Your text").fill("flue cleaner");
  await expect(own.guesses(page)).toHaveText(/^\s*23 Chimney sweeps/);
});

test("a column names the labels, and a typo in the search makes no new one", async ({ page }) => {
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.coded);
  await page.getByLabel("Use of Trade", { exact: true }).selectOption("labels");
  await page.getByLabel("Use of Answer").selectOption("text");
  await button(page, "Use it as the labels’ names").click();
  await expect(page.getByRole("list", { name: "Some of its concepts" })).toContainText("Cooks");
  await own.trainModel(page);
  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(own.records);
  await page.getByRole("group", { name: "Review" }).press("/");
  await page.keyboard.type("plumer");
  await expect(page.getByText("No label matches")).toBeVisible();
  await page.keyboard.press("Enter");
  await page.getByLabel("Search all labels").fill("plumb");
  await expect(page.getByRole("option", { name: /Plumbers/ })).toBeVisible();
  await expect(page.locator("blockquote")).toHaveText("flueologist");
});

for (const [state, owner, method, name, message] of [
  ["full", "IDBObjectStore", "put", "QuotaExceededError", "storage is full"],
  ["blocked", "IDBFactory", "open", "SecurityError", "does not let the page store"],
]) {
  test(`a ${state} store gives a message, and the work goes on`, async ({ page }) => {
    await page.addInitScript(
      ([owner, method, name]) => {
        globalThis[owner].prototype[method] = () => {
          throw new DOMException("refused", name);
        };
      },
      [owner, method, name],
    );
    await own.bringData(page);
    await own.trainModel(page);
    await expect(page.getByText(message)).toBeVisible();
  });
}

test("a file too large for the tab gets an estimate and the command line", async ({ page }) => {
  const path = test.info().outputPath("huge.csv");
  writeFileSync(path, "label,text\n");
  truncateSync(path, 500e6);
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(path);
  await expect(page.getByRole("alert")).toHaveText(/500\.0 MB.*GB of memory.*tagfall train/);
});

test("a first row that could be a header or a record is asked about, and a title is reported", async ({ page }) => {
  await page.goto("./#/train");
  const rows = ["Cooks,chef", "Bakers,pastry maker", "Nurses,midwife", "Bakers,baker", "Nurses,ward sister"];
  await page.getByLabel("Choose files").setInputFiles(own.csv("bare.csv", rows));
  await expect(page.getByRole("alert")).toHaveText(/"Cooks", "chef" .* say whether the first row is a header$/);
  await page.getByLabel("The first row", { exact: true }).selectOption("false");
  await expect(stat(page, "labelled records")).toHaveText("5");

  await button(page, /Remove bare.csv/).click();
  await page.getByLabel("Choose files").setInputFiles(own.csv("titled.csv", ["Survey", "Trade,Answer", ...rows]));
  await expect(page.getByText("Taken as a title: 1 row above the header.")).toBeVisible();
  await expect(page.getByText("Row 2 looks unlike the records")).toBeVisible();
});

test("a decision on a precomputed vector is downloaded whole, and holds when it is loaded again", async ({ page }) => {
  const rows = Array.from({ length: 12 }, (_, row) => `${row % 2} ${1 + (row % 2)}:0.5 ${3 + row}:1`);
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.csv("coded.svm", rows));
  await own.trainModel(page);
  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(own.csv("new.svm", ["0 90:0.1 91:2"]));
  await expect(page.locator("blockquote")).toHaveText("90:0.1 91:2");
  await page.getByLabel("Search all labels").fill("1");
  await page.getByRole("listbox").getByRole("option").first().click();
  await goToStep(page, "Download");
  const { name, bytes } = await own.downloadBy(page, "Download corrections");
  expect(JSON.parse(bytes)).toEqual([{ text: "90:0.1 91:2", labels: ["1"] }]);

  await button(page, "Delete all").click();
  await own.answer(page, "Change 1 text");
  await page.getByLabel("Load corrections").setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await own.answer(page, "Change 1 text");
  await expect(page.getByText("1 correction, latest first")).toBeVisible();
  await goToStep(page, "Tag");
  await expect(stat(page, "by you")).toHaveText("1");
});
