// What a visitor and an app do, in the engines of Firefox and Safari.

import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { By, Key } from "selenium-webdriver";
import { loadTagger } from "tagfall";
import { train } from "tagfall/train";
import { everyNthRow, PETS, sampleModel } from "../samples.js";
import { ENGINES, labelled, test, withText } from "./webdriver.js";

const FORM = `<!doctype html><meta charset="utf-8"><title>Vacancy</title>
<form action="index.html"><input id="title" name="title"><fieldset>
<tagfall-suggest model="jobs.tagfall" for="title" name="code" required></tagfall-suggest></fieldset>
<button id="send">Send</button><button id="clear" type="reset">Clear</button></form>
<script type="module" src="tagfall/element/index.js"></script>`;

/** The text of the first match, read in one step, since the page may redraw it at any time. */
const textOf = (driver, selector) =>
  expect.poll(() => driver.executeScript((selector) => document.querySelector(selector)?.textContent ?? "", selector), {
    timeout: 120_000,
  });

async function packageGivesTheSame({ driver, site }) {
  const texts = [...everyNthRow("medline-test.csv", 30).split("\n"), "ＩＮＳＵＬＩＮ in Ménière’s disease"];
  await driver.get(`${site.url}package/`);
  const found = await driver.executeScript(
    async (texts, pets, base) => {
      const { loadTagger } = await import(`${base}tagfall/index.js`);
      const { loadWorkerTagger } = await import(`${base}tagfall/worker/index.js`);
      const { train } = await import(`${base}tagfall/train/index.js`);
      return JSON.stringify({
        onPage: (await loadTagger("medline.tagfall")).tagAll(texts, { top: 3 }),
        inWorker: await (await loadWorkerTagger("medline.tagfall")).tagAll(texts, { top: 3 }),
        bytes: [...(await train(pets)).bytes],
      });
    },
    ...[texts, PETS, `${site.url}package/`],
  );
  const tags = (await loadTagger(sampleModel("medline"))).tagAll(texts, { top: 3 });
  expect(tags.at(-1)).toHaveLength(3);
  expect(JSON.parse(found)).toEqual({ onPage: tags, inWorker: tags, bytes: [...(await train(PETS)).bytes] });
}

async function tagAndStep({ driver, site }) {
  await driver.get(`${site.url}#/?data=jobs`);
  await driver.findElement(By.css(".tag"));
  const box = await driver.findElement(labelled("Text to tag"));
  await box.sendKeys(" in a home".repeat(10));
  expect(await driver.executeScript((box) => box.scrollHeight - box.clientHeight, box)).toBeLessThanOrEqual(1);
  await box.clear();
  await box.sendKeys("midwife");
  await textOf(driver, ".tag.given h2").toBe("Midwives");

  await driver.findElement(withText("a", "Watch it fall")).click();
  await textOf(driver, '[aria-label="Player"] .numeric').toMatch(/\/[1-9]/);
  await driver.findElement(labelled("Reset")).click();
  const last = Number(await driver.findElement(labelled("Step")).getAttribute("max"));
  for (let step = 1; step <= last; step++) {
    await driver.findElement(labelled("Step forward")).click();
    await textOf(driver, '[aria-label="Player"] .numeric').toBe(`${step}/${last}`);
  }
  await textOf(driver, '[aria-label="Best tags"]').toContain("Midwives");
  await driver.navigate().back();
  await textOf(driver, ".tag.given h2").toBe("Midwives");
}

async function trainSaveAndReopen({ driver, site }, testInfo) {
  const rows = ["old", "young", "big", "small", "grey"].flatMap((word) =>
    PETS.map(({ text, labels }) => `${word} ${text},${labels}`),
  );
  const file = testInfo.outputPath("pets.csv");
  writeFileSync(file, ["text,label", ...rows].join("\n"));
  const press = (text, within = "") => driver.findElement(withText(`${within}button[not(@disabled)]`, text)).click();
  const goToStep = (name) => press(name, 'nav[@aria-label="Steps"]/');

  await driver.get(`${site.url}#/train`);
  await driver.findElement(By.css("input[type=file][multiple]")).sendKeys(file);
  await textOf(driver, '[data-stat="labelled records"] b').toBe("30");
  await goToStep("Train");
  await press("Train the model");
  await driver.findElement(withText("h2", "How good is it?"));
  await textOf(driver, "[data-saving]").toBe("Saved in this browser");

  // The browser's store must hold the bytes, and not the file's place on the disk.
  writeFileSync(file, "");
  await press("Start afresh");
  const reopen = By.xpath('//button[@aria-label="Open pets" or normalize-space()="Open pets"]');
  await driver.findElement(reopen);
  await driver.navigate().refresh();
  await driver.findElement(reopen).click();
  await textOf(driver, "[data-saving]").toBe("Saved in this browser");
  await goToStep("Data");
  await textOf(driver, '[data-stat="labelled records"] b').toBe("30");
  await driver.get(`${site.url}?anew#/?data=own`);
  await textOf(driver, ".facts").toContain("2 labels");
  await driver.findElement(labelled("Text to tag")).sendKeys("it purrs");
  await textOf(driver, ".tag.given h2").toBe("cat");
}

async function elementInAForm({ driver, site }) {
  writeFileSync(join(site.folder, "package/form.html"), FORM);
  await driver.get(`${site.url}package/form.html`);
  const click = (id) => driver.findElement(By.id(id)).click();
  const press = (...keys) =>
    driver
      .actions()
      .sendKeys(...keys)
      .perform();
  const state = () =>
    expect.poll(() =>
      driver.executeScript(() => {
        const { form, shadowRoot } = document.querySelector("tagfall-suggest");
        return {
          sent: new FormData(form).getAll("code"),
          checked: [...shadowRoot.querySelectorAll(":checked")].map(({ value }) => value),
          status: shadowRoot.querySelector("[role=status]").textContent,
          focus: shadowRoot.activeElement?.getAttribute("value") ?? shadowRoot.activeElement?.localName ?? "outside",
        };
      }),
    );
  await driver.executeScript(async () => void (await customElements.whenDefined("tagfall-suggest")));

  await driver.findElement(By.id("title")).sendKeys("midw");
  await state().toMatchObject({ status: "Best matches: 5" });
  await press(Key.TAB, Key.ARROW_DOWN, Key.ARROW_UP);
  await state().toMatchObject({ sent: [], checked: [], focus: "2232" });
  await press(Key.SPACE);
  await state().toMatchObject({ sent: ["2232"], checked: ["2232"] });
  await press(Key.SPACE, Key.TAB);
  await state().toMatchObject({ sent: [], checked: [], focus: "summary" });
  await click("clear");
  await state().toMatchObject({ status: "Suggestions appear as you type." });

  await driver.findElement(By.id("title")).sendKeys("plumber");
  await click("send");
  await state().toMatchObject({ sent: [], focus: "5314" });
  const option = await driver.executeScript(() => document.forms[0].code.shadowRoot.querySelectorAll("label")[0]);
  for (const sent of [["5314"], [], ["5314"]]) {
    await driver.actions().move({ origin: option }).click().perform();
    await state().toMatchObject({ sent, checked: sent });
  }
  for (const disabled of [true, false]) {
    await driver.executeScript((disabled) => (document.querySelector("fieldset").disabled = disabled), disabled);
    await state().toMatchObject({ sent: disabled ? [] : ["5314"] });
  }
  await click("send");
  await expect.poll(() => driver.getCurrentUrl()).toMatch(/\?title=plumber&code=5314$/);
  await driver.navigate().back();
  await state().toMatchObject({ sent: ["5314"], checked: ["5314"], status: "Best matches: 5" });
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });
    test("the package gives the same tags and trains the same bytes", packageGivesTheSame);
    test("the front page tags a text, and a lesson steps through its fall", tagAndStep);
    test("one's own data is trained on, saved and reopened", trainSaveAndReopen);
    test("the element works in a form, by keyboard and by pointer", elementInAForm);
  });
}
