import { loadTagger } from "tagfall";
import { train } from "tagfall/train";
import { expect, expectAccessible, test } from "./harness.js";

const textBox = (page) => page.getByRole("textbox", { name: "Text to tag" });
const cards = (page) => page.getByRole("list", { name: "Tags" }).getByRole("listitem");
const givenNames = (page) => page.locator(".tag.given h2");

function openModel(page, name, bytes) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  return page.locator("input[type=file]").setInputFiles(file);
}

test.use({ reducedMotion: "reduce" });

// The harness fails any test in which the page asks another origin for anything.
test("a medical title gets its MeSH headings, with score, path and the words that counted", async ({ page }) => {
  const text = "Myocardial infarction in diabetic patients";
  const tagger = await loadTagger("www/public/samples/medline.tagfall");
  const expected = tagger.tag(text);
  await page.goto("./");
  await expect(cards(page).first()).toBeVisible();

  const requests = [];
  page.on("request", (request) => requests.push(request.url() + request.postData()));
  await textBox(page).fill("");
  await expect(page.getByText("Tags appear as you type.")).toBeVisible();
  for (const typed of ["Diabetic childr", "Myocardial infraction "]) {
    await textBox(page).fill(typed);
    const guess = tagger.explain(typed, { typing: true }).words.find(({ readAs }) => readAs);
    await expect(page.locator("[data-read-as]")).toHaveText(`Reading “${guess.text}” as “${guess.readAs}”.`);
    await expect(givenNames(page)).toHaveText(tagger.tag(typed, { typing: true }).map(({ name }) => name));
  }
  await textBox(page).fill(text);
  await textBox(page).blur();

  await expect(givenNames(page)).toHaveText(expected.map(({ name }) => name));
  const { score, path } = expected.find(({ name }) => name === "Myocardial Infarction");
  const card = cards(page).filter({ has: page.getByRole("heading", { name: "Myocardial Infarction", exact: true }) });
  await expect(card).toContainText(`${Math.round(score * 100)}%`);
  await expect(card).toContainText(path.join(" › "));
  await expect(card.locator("mark", { hasText: "infarction" })).toBeVisible();
  await expect(
    cards(page)
      .filter({ hasText: /Diabet/ })
      .first(),
  ).toBeVisible();
  expect(requests.filter((request) => /infarction/i.test(request))).toEqual([]);
  await expectAccessible(page);
});

test("on a dark phone, an example of the other sample is tagged, and follows the reader into the lesson", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./");
  await textBox(page).fill("penicillin");
  await page.getByRole("radio", { name: "Job titles" }).check();
  await expect(textBox(page)).toHaveValue("Night shift care assistant");
  await page.getByRole("button", { name: "Senior software developer" }).click();
  await expect(cards(page).first()).toContainText(/software/i);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);

  await textBox(page).fill("qqqq zzzz");
  await expect(page.getByText("the model knows nothing in this text")).toBeVisible();
  await page.getByRole("link", { name: "Watch it fall" }).click();
  await expect(page.getByRole("textbox", { name: "Text" })).toHaveValue("qqqq zzzz");
  expect(page.url()).not.toContain("qqqq");
});

test("any model file opens, hostile-looking text stays text, and a damaged file is explained", async ({ page }) => {
  const markup = '<img src=x onerror="document.title=1">';
  const documents = [markup, "__proto__"].flatMap((label, index) =>
    ["one", "two", "three", "four"].map((word) => ({
      text: `${["constructor", "valueOf"][index]} ${word}`,
      labels: [label],
    })),
  );
  const { bytes } = await train(documents);
  await page.goto("./#/?data=jobs");

  await openModel(page, "broken.tagfall", bytes.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("“broken.tagfall” could not be opened");

  await openModel(page, "<b>mine.tagfall", bytes);
  await expect(page.getByRole("radio", { name: "<b>mine.tagfall" })).toBeChecked();
  await expect(page.getByText("2 labels")).toBeVisible();
  await textBox(page).fill(`constructor ${markup} `);
  await expect(cards(page).getByRole("heading")).toHaveText([markup, "__proto__"]);
  await expect(page.locator("main img")).toHaveCount(0);
});
