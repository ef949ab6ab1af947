// The own-data page on data that is not a clean random sample: groups, repeats, other languages and other files.

import { expect, expectAccessible, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { button, goToStep, stat } = own;
const UNCALIBRATED = "This model was never calibrated";

const TRADES = ["cook", "baker", "plumber", "nurse"];
/** A word that no other number gives. */
const word = (number) =>
  `z${[...String(10_007 + ((number * 7919) % 89_989))].map((digit) => "bcdfghjklm"[digit] + "a").join("")}x`;
const numbers = (count) => Array.from({ length: count }, (_, number) => number);

test("groups, dates and weights are chosen, reported, and in commands that give the same files", async ({ page }) => {
  const row = (at) =>
    [`${TRADES[at % 4]} ${word(at % 120)}`, `T${at % 4}`, `clerk ${at % 30}`, 2000 + (at % 20), 1 + (at % 3)].join();
  const coded = own.csv("my coded.csv", ["Answer,Trade,Who's,Year,Count", ...numbers(240).map(row)]);
  const records = own.csv("new.csv", ["Answer", `cook ${word(0)}`, "night nurse"]);
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(coded);
  await page.getByLabel("Use of Trade").selectOption("labels");
  await page.getByLabel("Use of Answer").selectOption("text");
  await own.trainModel(page);
  await expect(page.getByText("No near-duplicate of them was in that run")).toBeVisible();
  await expect(page.getByText("100% of your records repeat another")).toBeVisible();
  await expect(stat(page, "with repeats")).toHaveText(/\d+%/);

  await goToStep(page, "Data");
  await page.getByText("Groups, dates and weights").click();
  await page.getByLabel("Keep rows together by").selectOption("Who's");
  await page.getByLabel("Weigh rows by").selectOption("Count");
  await expectAccessible(page);
  await own.trainModel(page);
  await expect(page.getByText("it holds for records of new groups")).toBeVisible();

  await goToStep(page, "Data");
  await page.getByLabel("Test on the latest by").selectOption("Year");
  await own.trainModel(page);
  await expect(page.getByText("They were the latest")).toBeVisible();

  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(records);
  await expect(stat(page, "rows")).toHaveText("2");
  await goToStep(page, "Download");
  const model = await own.downloadBy(page, "Download the model");
  expect((await own.runCommand(page, "train", [coded])).equals(model.bytes)).toBe(true);
  await expect(page.locator("[data-command=tag]")).toContainText("--for 'my coded.csv' --weight-column=Count");
  expect((await own.runCommand(page, "tag", [records])).toString()).toContain(`cook ${word(0)},T0,T0,,lookup`);
});

test("the language is found and reported, and a choice overrules it", async ({ page }) => {
  const texts = [
    "Keittiö,Kokki valmistaa päivällisen ravintolan keittiössä ja suunnittelee viikon ruokalistan",
    "Sairaala,Sairaanhoitaja hoitaa potilaita sairaalan osastolla ja jakaa heille lääkkeet",
  ];
  await page.goto("./#/train");
  const rows = numbers(40).map((at) => `${texts[at % 2]} ${at}`);
  await page.getByLabel("Choose files").setInputFiles(own.csv("työt.csv", ["label,text", ...rows]));
  await own.trainModel(page);
  await expect(page.getByText(/found to be in Finnish\.\s+The model reads the stems of Finnish words/)).toBeVisible();
  await goToStep(page, "Train");
  await page.getByText("Advanced").click();
  await expect(page.getByLabel("Language of the texts")).toHaveValue("");
  await page.getByLabel("Language of the texts").selectOption("none");
  await own.trainModel(page);
  await expect(page.getByText("The model reads whole words")).toBeVisible();
});

test("a file unlike the test loses the promise, and a coded sample brings back a true one", async ({ page }) => {
  const coded = numbers(400).map((at) => `${TRADES[at % 4]},${TRADES[at % 4]} ${word(at)}`);
  // Here the word for a trade misleads in one row of four, of which half have no label. Every text has unknown words.
  const truthOf = (at) => (at % 32 < 4 ? undefined : TRADES[(at + Number(at % 16 < 4)) % 4]);
  const textOf = (at) => `${TRADES[at % 4]} ${[1, 2, 3].map((thousands) => word(1000 * thousands + at)).join(" ")}`;
  const truths = new Map(numbers(600).map((at) => [textOf(at), truthOf(at)]));
  const promise = page.locator("[data-promise]");
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles(own.csv("coded.csv", ["label,text", ...coded]));
  await own.trainModel(page);
  await goToStep(page, "Tag");
  const like = numbers(100).map((at) => `${TRADES[at % 4]} ${word(500 + at)}`);
  await page.getByLabel("Choose a file to tag").setInputFiles(own.csv("like.csv", ["text", ...like]));
  await expect(promise).toHaveText(/At least 9\d%/);

  await page.getByLabel("Choose another file").setInputFiles(own.csv("other.csv", ["text", ...truths.keys()]));
  await expect(page.getByText("These rows are unlike the records")).toBeVisible();
  await expect(promise).toBeHidden();
  await button(page, "Code a random sample").click();
  const desk = page.getByRole("group", { name: "Code" });
  for (const coded of numbers(60)) {
    await expect(page.getByText(`${coded} coded`, { exact: true })).toBeVisible();
    const truth = truths.get((await desk.locator("blockquote").textContent()).trim());
    await (truth ? own.codeAs(page, truth) : desk.press("0"));
  }
  await expect(promise).toBeHidden();
  await button(page, "Calibrate the scores").click();
  await expect(promise).toHaveText(/fitted to the 60 random rows.*At least \d+%/s);
  await expectAccessible(page);
  await own.expectSaved(page);
  await page.reload();

  const promised = Number(/At least (\d+)%/.exec(await promise.textContent())[1]) / 100;
  const rows = (await own.downloadBy(page, "Download CSV")).bytes.toString().split("\n");
  const automatic = rows.map((line) => line.split(",")).filter((cells) => cells[4] === "model");
  const right = automatic.filter(([text, tag]) => truths.get(text) === tag);
  expect(automatic.length).toBeGreaterThan(200);
  expect(promised).toBeGreaterThan(0.5);
  expect(right.length / automatic.length).toBeGreaterThanOrEqual(promised);
});

test("a model that was never calibrated says so wherever its scores are", async ({ page }) => {
  await page.goto("./#/train");
  const rows = ["label,text", "cook,head chef", "cook,night chef", "baker,bread maker", "baker,cake maker"];
  await page.getByLabel("Choose files").setInputFiles(own.csv("few.csv", rows));
  await own.trainModel(page);
  await expect(page.getByText(UNCALIBRATED)).toBeVisible();
  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(own.records);
  for (const name of ["Try it by typing", "The tagged file"]) {
    await expect(page.getByRole("region", { name })).toContainText(UNCALIBRATED);
  }
  await expect(page.getByText(/At least \d+%/)).toBeHidden();

  await goToStep(page, "Explore");
  await page.getByRole("link", { name: "Descent, on your data" }).click();
  await expect(page.getByText(UNCALIBRATED)).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Open it on the front page" }).click();
  await page.getByLabel("Text to tag").fill("chef");
  await expect(page.getByText(UNCALIBRATED)).toBeVisible();
});
