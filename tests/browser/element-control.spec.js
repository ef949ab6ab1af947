// <tagfall-suggest> as a form control: to a script, to a keyboard and to a pointer.

import { writeFileSync } from "node:fs";
import { define, PLUMBERS, showForm, writeForm } from "./element-page.js";
import { expect, expectAccessible } from "./harness.js";
import { test } from "./package-page.js";

const finder = (page) => page.getByText("Search or browse all tags");

test("a script finds in it what it finds in a native control", async ({ page }) => {
  const { element } = await showForm(page);
  await expect(finder(page)).toBeVisible();
  const { ours, select, input } = await element.evaluate((element) => {
    const { form } = element;
    const around = form.querySelector("#around");
    const common = [
      () => {},
      (control) => (control.required = true),
      (control) => (control.disabled = true),
      (control) => (control.disabled = false),
      (control) => (control.value = "5314"),
      (control) => (control.name = "other"),
      () => (around.disabled = true),
      () => (around.disabled = false),
      (control) => control.setCustomValidity("Not that one."),
      (control) => control.setCustomValidity(""),
      (control) => control.setAttribute("form", "nowhere"),
      (control) => control.removeAttribute("form"),
      () => form.reset(),
    ];
    const ofSelect = ["2231", "no such id", 2231, "531"].map((id) => (control) => (control.value = id));
    const ofInput = [
      () => form.reset(),
      (control) => (control.defaultValue = "2231"),
      (control) => (control.value = "5314"),
      (control) => control.setAttribute("value", "2232"),
      () => form.reset(),
    ];
    const trace = (control, steps) =>
      steps.map((step) => {
        step(control);
        const { value, name, required, disabled, willValidate, validity, validationMessage, labels } = control;
        return {
          ...{ value, name, required, disabled, willValidate, form: control.form?.id, label: labels[0].textContent },
          isValid: control.checkValidity(),
          problem: willValidate && [validity.valueMissing, validity.customError && validationMessage],
          hasMessage: validationMessage !== "",
          sent: [...new FormData(form)].filter(([, value]) => value),
        };
      });
    const native = (html, steps) => {
      around.lastElementChild.outerHTML = html;
      return trace(around.lastElementChild, steps);
    };
    return {
      ours: trace(element, [...common, ...ofSelect, ...ofInput]),
      select: native('<select id="tags" name="code"><option></option><option>5314<option>2231</select>', [
        ...common,
        ...ofSelect,
      ]),
      input: native('<input id="tags" name="other" required>', ofInput),
    };
  });
  expect(ours).toEqual([...select, ...input]);
});

test("properties count in any order, even before it is defined, and ids must be the model's", async ({ page }) => {
  const { element, title, submitted } = await writeForm(page, 'value="2232"', "");
  await element.evaluate(async (element) => {
    const tagger = await (await import("./tagfall/index.js")).loadTagger("jobs.tagfall");
    Object.assign(element, { values: ["5314", "no such id", "2231"], tagger, multiple: true, required: true });
  });
  await define(page);
  expect(await submitted()).toEqual(["5314", "2231"]);
  expect(await element.evaluate(({ value, required }) => [value, required])).toEqual(["5314|2231", true]);
  await title.fill("chef");
  await expect(page.getByRole("checkbox", { name: /^Chefs/ })).toBeVisible();
  await element.evaluate((element) => (element.multiple = false));
  await expect(page.getByRole("radio", { name: PLUMBERS })).toBeChecked();
  await element.evaluate((element) => (element.multiple = true));
  expect(await submitted()).toEqual(["5314"]);
  await page.getByRole("button", { name: "Clear" }).click();
  expect(await submitted()).toEqual(["2232"]);

  await page.getByText("Occupation", { exact: true }).click();
  await expect(element).toBeFocused();
  await page.locator("#around").evaluate((fieldset) => (fieldset.disabled = true));
  await expect(page.getByRole("checkbox").first()).toBeDisabled();
  await finder(page).click({ force: true });
  await expect(page.locator("[part=search]")).toBeHidden();
});

test("while the model loads, a stored id is kept, and `required` says why it holds up the form", async ({ page }) => {
  const download = new Promise((resolve) => page.route("**/jobs.tagfall", resolve));
  const { element, title, submitted } = await showForm(page, 'required value="retired"');
  expect(await submitted()).toEqual(["retired"]);
  await element.evaluate((element) => Object.assign(element, { value: "", tagger: undefined }));
  await title.fill("plumber");
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.getByText("Loading suggestions…")).toBeFocused();
  await expect(element).toHaveJSProperty("validationMessage", "Choose a tag. Loading suggestions…");
  await (await download).continue();
  await expect(page.getByRole("radio", { name: PLUMBERS })).toBeFocused();
  await page.getByRole("button", { name: "Clear" }).click();
  expect(await submitted()).toEqual([]);
  await expect(page.locator("#sent")).toBeEmpty();
});

test("arrows only look, Space takes back, and the last word ends when the reader leaves", async ({ page }) => {
  const { element, title, submitted } = await showForm(page);
  const radios = page.getByRole("radio");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return submitted();
  };
  await element.evaluate((element) => {
    element.heard = [];
    element.form.oninput = element.form.onchange = ({ type, target }) => target.heard?.push(type);
  });
  await title.fill("midw");
  await expect(radios).toHaveCount(5);
  expect(await press("Tab", "ArrowDown", "ArrowDown", "ArrowUp")).toEqual([]);
  await expect(radios.nth(1)).toBeFocused();
  expect(await press("ArrowUp", "Space", "ArrowUp")).toEqual(["2232"]);
  await expect(radios.last()).toBeFocused();
  expect(await press("ArrowDown", "Space")).toEqual([]);
  await expect(radios.first()).not.toBeChecked();
  expect(await press("Enter", "Enter")).toEqual(["2232"]);
  expect(await press("Space", "Tab", "Tab")).toEqual([]);
  await expect(page.getByText("No suggestions for this text.")).toBeVisible();
  await expect(element).toHaveJSProperty("heard", Array(4).fill(["input", "change"]).flat());

  // The list goes as the field is left, which must not pull the button from under a slow click.
  await title.fill("nurs");
  await expect(radios).toHaveCount(5);
  await page.getByRole("button", { name: "Send" }).click({ delay: 100 });
  await expect(page.locator("#sent")).toHaveText("Sent");
  await expect(radios).toHaveCount(0);
});

for (const [attribute, role] of [
  ["", "radio"],
  ["multiple", "checkbox"],
]) {
  test(`no ${role} moves as it is pressed, and a reset clears the search`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 400 });
    const { element, title, submitted } = await showForm(page, `${attribute} value="2231"`);
    // As a framework does.
    await element.evaluate((element) => (element.onchange = () => (element.values = [...element.values])));
    await title.fill("midw");
    await finder(page).click();
    await page.getByRole("searchbox").fill("engineers");
    const found = page.locator("[part=results] label");
    for (const option of [found.nth(3), found.nth(2), found.nth(2), page.locator("[part~=option]").first()]) {
      await option.scrollIntoViewIfNeeded();
      const before = [await option.boundingBox(), await option.textContent()];
      const chosen = await submitted();
      await option.click({ delay: 30 });
      expect(await submitted()).not.toEqual(chosen);
      expect([await option.boundingBox(), await option.textContent()]).toEqual(before);
    }
    await expectAccessible(page);
    await page.getByRole("button", { name: "Clear" }).click();
    await finder(page).click();
    await expect(page.getByRole("searchbox")).toHaveValue("");
    await expect(page.getByRole(role)).toHaveCount(1);
    expect(await submitted()).toEqual(["2231"]);
  });
}

test("Back restores the text's suggestions and the choice", async ({ page }, testInfo) => {
  writeFileSync(
    testInfo.outputPath("site/form.html"),
    `<!doctype html><form action="index.html"><input id="title" aria-label="Job title">
    <tagfall-suggest model="jobs.tagfall" for="title" name="code" value="2231"></tagfall-suggest><button>Send</button>
    </form><script type="module" src="tagfall/element/index.js"></script>`,
  );
  await page.goto("form.html");
  await page.getByLabel("Job title").fill("plumber");
  await page.getByRole("radio", { name: PLUMBERS }).check();
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page).toHaveURL(/code=5314$/);
  await page.goBack();
  await expect(page.getByRole("radio", { name: PLUMBERS })).toBeChecked();
  await expect(page.getByRole("radio")).toHaveCount(5);
});
