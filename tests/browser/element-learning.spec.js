import { define, PLUMBERS, showForm, writeForm } from "./element-page.js";
import { expect, expectAccessible } from "./harness.js";
import { test } from "./package-page.js";

const best = ({ element }) => element.locator("[part=suggestions] [part=name]").first();
const send = (page) => page.getByRole("button", { name: "Send" }).click();

async function submit(page, { title, element }, text, id) {
  await title.fill(text);
  await element.evaluate((it, id) => (it.value = id), id);
  await send(page);
  await page.getByRole("button", { name: "Clear" }).click();
}

test("with learn, tabs learn from each other's submitted choices, keep them, and forget them", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(page.url());
  const [here, there] = [await showForm(page, "learn"), await showForm(other, "learn")];
  const forget = page.getByRole("button", { name: "Forget my earlier choices" });
  await here.title.fill("zorblax wrangler");
  await expect(here.element.getByRole("status")).toHaveText("No suggestions for this text.", { timeout: 20_000 });
  await expect(forget).toBeHidden();

  await submit(page, here, "zorblax quindler", "5314");
  await submit(other, there, "frobnitz wibbler", "5432");
  await there.title.fill("zorblax quindlers");
  await expect(best(there)).toHaveText(PLUMBERS);

  await page.reload();
  await page.evaluate(() => localStorage.setItem("tagfall-suggest:code:1:altered", "{"));
  await showForm(page, "learn");
  for (const [text, name] of [
    ["frobnitz wibbler ", /Bakers/],
    ["a zorblax quindler ", PLUMBERS],
  ]) {
    await here.title.fill(text);
    await expect(best(here)).toHaveText(name);
  }
  await expectAccessible(page);

  await forget.press("Enter");
  await expect(here.element).toBeFocused();
  for (const { element } of [here, there]) await expect(element).not.toContainText(PLUMBERS);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("only an element with learn fetches the code or keeps a text, and a passed-over tag is rejected", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const form = await writeForm(page, "multiple");
  await define(page);
  await form.title.fill("plumber");
  await expect(best(form)).toHaveText(PLUMBERS);
  await submit(page, form, "plumber", "5432");
  expect(requests.filter((address) => /\/feedback\//.test(address))).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await form.element.evaluate(
    (it) =>
      new Promise((loaded) => {
        it.addEventListener("load", loaded);
        it.setAttribute("learn", "");
      }),
  );
  await submit(page, form, "plumber", "5432");
  await form.title.fill("plumber");
  await expect(best(form)).toHaveText(/Bakers/);
  await expect(form.element.locator("[part=suggestions]").first()).not.toContainText(PLUMBERS);
});
