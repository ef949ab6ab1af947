// Holds what a figure saves against what it shows.

import { expect } from "@playwright/test";
import { csvParse } from "d3-dsv";
import { readFile } from "node:fs/promises";

const SECONDS = { µs: 1e-6, ms: 1e-3, min: 60, h: 3600 };
const NUMBER = /(?<![\p{L}\d.])\d+(?:,\d{3})*(?:\.\d+)?/gu;

async function saved(page, format) {
  const button = page.getByRole("button", { name: `Save as ${format}` });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

/** The texts on view in these parts of the figure, less any inside `except`. */
function textsIn(page, selector, except) {
  return page
    .locator("figure")
    .locator(selector)
    .evaluateAll((roots, except) => {
      const texts = [];
      for (const root of roots) {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const { data, parentElement } = walker.currentNode;
          if (parentElement.checkVisibility() && !parentElement.closest(except)) texts.push(data);
        }
      }
      return texts.join(" ");
    }, except);
}

/** Every word on view must be in the picture, and every number in the CSV file . */
export async function expectSavedWhole(page) {
  const hidden = ".unsaved, .visually-hidden, title";
  const words = await textsIn(page, ".plot, [data-stat], [data-caption], .field-name b, [aria-label=Legend]", hidden);
  const picture = await page.evaluate(
    (svg) => {
      const texts = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text");
      return [...texts].map((text) => text.textContent).join(" ");
    },
    await saved(page, "SVG"),
  );
  expect
    .soft(
      words.split(/[\s\u200b]+/).filter((word) => !picture.includes(word)),
      `${page.url()}: picture`,
    )
    .toEqual([]);

  const rows = csvParse((await saved(page, "CSV")).slice(1));
  const cells = new Set([...rows.columns, ...rows.flatMap(Object.values)]);
  const values = [...cells].flatMap((cell) => (Number.isNaN(Number(cell)) ? (cell.match(NUMBER) ?? []) : cell));
  const sizes = values.map((value) => Math.abs(value.replaceAll(",", "")));
  function isSaved([, printed, unit]) {
    const value = Number(printed.replaceAll(",", ""));
    // A time is rounded to two digits.
    if (unit) return sizes.some((size) => Math.abs(size / SECONDS[unit] - value) <= 0.05 * value);
    const reach = 0.501 * 10 ** -(printed.split(".")[1]?.length ?? 0);
    return sizes.some((size) => [size, 100 * size].some((shown) => Math.abs(shown - value) <= reach));
  }
  const shown = await textsIn(page, ".plot, [data-stat]", `${hidden}, g[aria-hidden], thead, .katex`);
  const numbers = [...shown.matchAll(new RegExp(`(${NUMBER.source})(?: (µs|ms|min|h)\\b)?`, "gu"))];
  expect
    .soft(
      numbers.filter((match) => !isSaved(match)).map(([text]) => text),
      `${page.url()}: CSV`,
    )
    .toEqual([]);
  return rows;
}
