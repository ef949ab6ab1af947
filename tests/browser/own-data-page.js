// What the tests of the own-data page share.

import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { CLI } from "../../scripts/shell.js";
import { expect, test } from "./harness.js";

/** A name that stands in one training record, and must never leave the tab. */
export const SECRET = "Quillfeather";

const RANKS = ["head", "junior", "senior", "night", "trainee", "relief", "mobile", "agency", "lead", "deputy"];
const JOBS = {
  "0111": ["chef", "cook"],
  "0112": ["baker", "pastry maker"],
  21: ["plumber", "pipe fitter"],
  22: ["refuse collector", "binman"],
};
const NAMES = { "0111": "Cooks", "0112": "Bakers", 21: "Plumbers", 22: "Refuse collectors" };

export const csv = (name, lines) => ({ name, mimeType: "text/csv", buffer: Buffer.from(lines.join("\r\n")) });

const rows = Object.entries(JOBS).flatMap(([code, jobs]) =>
  jobs.flatMap((job) =>
    RANKS.map((rank, index) => `${rank} ${job};${index % 2 ? "North" : "South"};${code};${NAMES[code]}`),
  ),
);

/** Two columns could be the labels, one restates them, and one row is miscoded. */
export const coded = csv("coded.csv", [
  "Survey of trades",
  "Answer;Region;Trade;Trade name",
  ...rows,
  `${SECRET} the chef;North;0111;Cooks`,
  "hotel chef;North;21;Plumbers",
  "not coded yet;North;;",
]);

export const taxonomy = csv("taxonomy.csv", [
  "id,parent,name,synonyms",
  "1,,Food",
  "2,,Trades",
  "23,2,Chimney sweeps,flue cleaner",
  ...Object.entries(NAMES).map(([code, name]) => `${code},${code < "1" ? 1 : 2},${name}`),
]);

export const records = csv("new.csv", [
  "Ref,Answer",
  "007,=SUM(A1)",
  "2,Head Chef",
  "3,flueologist",
  "4,Flueologist",
  "5,FLUEOLOGIST.",
  "6,refused",
  "7,refused",
  "8,school cook",
  "9,city plumber",
]);

export const button = (page, name) => page.getByRole("button", { name });
export const stat = (page, label) => page.locator(`[data-stat="${label}"] b`);
export const guesses = (page) => page.getByRole("region", { name: "Try it by typing" }).getByRole("status");
export const goToStep = (page, name) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name }).click();
export const expectSaved = (page) => expect(page.locator("[data-saving]")).toHaveText("Saved in this browser");

export const answer = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

export async function bringData(page) {
  await page.goto("./#/train");
  await page.getByLabel("Choose files").setInputFiles([coded, taxonomy]);
  await expect(page.getByText("cannot tell which column holds the labels")).toBeVisible();
  await page.getByLabel("Use of Trade", { exact: true }).selectOption("labels");
  await page.getByLabel("Use of Answer").selectOption("text");
  await expect(stat(page, "labelled records")).toHaveText("82");
}

export async function trainModel(page) {
  await goToStep(page, "Train");
  await button(page, "Train the model").click();
  await expect(page.getByRole("heading", { name: "How good is it?" })).toBeVisible();
}

/** Trains on the usual data, and tags a file. */
export async function startReview(page, file = records) {
  await bringData(page);
  await trainModel(page);
  await goToStep(page, "Tag");
  await page.getByLabel("Choose a file to tag").setInputFiles(file);
  await expect(stat(page, "by you")).toHaveText("0");
}

/** Gives the text on a desk the label that a search finds first. */
export async function codeAs(page, query) {
  await page.getByLabel("Search all labels").fill(query);
  await page.keyboard.press("Enter");
}

/** What the Code step asks, once that is another text than `last`. */
export async function nextTurn(page, last) {
  const shown = await page.waitForFunction((last) => {
    const turn = document.querySelector("[aria-busy=false] > [data-turn]");
    const texts = (selector) => [...turn.parentNode.querySelectorAll(selector)].map((one) => one.textContent.trim());
    const [text] = turn ? texts("blockquote") : [];
    return text && text !== last && { text, kind: turn.dataset.turn, options: texts(".option > span") };
  }, last);
  return shown.jsonValue();
}

/** The corrections as they are downloaded, each as "text: labels". It leaves the page on the Download step. */
export async function corrections(page) {
  await goToStep(page, "Download");
  await expect(page.getByRole("heading", { name: "Your corrections" })).toBeVisible();
  if (!(await button(page, "Download corrections").isVisible())) return [];
  const { bytes } = await downloadBy(page, "Download corrections");
  return JSON.parse(bytes).map(({ text, labels }) => `${text}: ${labels.join("|")}`);
}

/** Opens the one saved piece of work in another tab. */
export async function secondTab(context) {
  const other = await context.newPage();
  await other.goto("./#/train");
  await button(other, "Open coded").click();
  await expectSaved(other);
  return other;
}

/** The name and bytes of the file that a button downloads. */
export async function downloadBy(page, name, within = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(within, name).click()]);
  return {
    name: download.suggestedFilename(),
    path: await download.path(),
    bytes: readFileSync(await download.path()),
  };
}

/** Runs a command of the Download step in a shell, among some files and its downloads, and gives what it writes. A sheet comes as CSV. */
export async function runCommand(page, name, files) {
  const needs = page.getByRole("group", { name: `What the ${name} command needs` });
  const downloads = [];
  for (const need of await needs.getByRole("button").allTextContents()) {
    downloads.push(await downloadBy(page, need.trim(), needs));
  }
  for (const file of [...files, ...downloads])
    writeFileSync(test.info().outputPath(file.name), file.buffer ?? file.bytes);
  const command = (await page.locator(`[data-command=${name}]`).textContent()).trim().replace(/\.xlsx$/, ".csv");
  execSync(command.replace(/(?<=^|&& )tagfall/g, `"${CLI}"`), { cwd: test.info().outputPath(), stdio: "pipe" });
  return readFileSync(test.info().outputPath(command.split(" ").at(-1)));
}
