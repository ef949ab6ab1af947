import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { loadTagger } from "tagfall";
import { train } from "tagfall/train";
import { findBrowser } from "../../scripts/setup.js";
import { test } from "../browser/package-page.js";
import { everyNthRow, PETS, sampleModel } from "../samples.js";

test("Firefox gives the same tags and trains the same bytes", async ({ baseURL }) => {
  const texts = [...everyNthRow("medline-test.csv", 30).split("\n"), "ＩＮＳＵＬＩＮ in Ménière’s disease"];
  // Playwright drives only its own patched Firefox.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("firefox") });
  try {
    const page = await browser.newPage();
    await page.goto(baseURL);
    const found = await page.evaluate(
      async ([texts, pets, base]) => {
        const { loadTagger } = await import(`${base}tagfall/index.js`);
        const { loadWorkerTagger } = await import(`${base}tagfall/worker/index.js`);
        const { train } = await import(`${base}tagfall/train/index.js`);
        return JSON.stringify({
          onPage: (await loadTagger("medline.tagfall")).tagAll(texts, { top: 3 }),
          inWorker: await (await loadWorkerTagger("medline.tagfall")).tagAll(texts, { top: 3 }),
          bytes: [...(await train(pets)).bytes],
        });
      },
      [texts, PETS, baseURL],
    );
    const tags = (await loadTagger(sampleModel("medline"))).tagAll(texts, { top: 3 });
    expect(tags.at(-1)).toHaveLength(3);
    expect(JSON.parse(found)).toEqual({ onPage: tags, inWorker: tags, bytes: [...(await train(PETS)).bytes] });
  } finally {
    await browser.close();
  }
});
