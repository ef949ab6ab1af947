// The rules that hold for every figure. Lessons and chapters are found on the page, so a new one is tested too.

import { expect } from "./harness.js";

const RESULTS = "[data-stat], [data-node], [data-point], [data-pilot], [data-document], [data-trial], [data-curve]";

export const SCREENS = {
  presented: { mode: "present", width: 1280, height: 720, smallestScale: 1.1, captionSize: 24 },
  laptop: { width: 1280, height: 720 },
  embedded: { mode: "embed", width: 760, height: 760 },
  embeddedOnPhone: { mode: "embed", width: 360, height: 640, mayScroll: true },
  phone: { width: 360, height: 640, mayScroll: true },
};

function change(page, values) {
  return page.evaluate((values) => {
    const [path, query] = location.hash.split("?");
    const all = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), ...values });
    location.hash = `${path}?${all}`;
  }, values);
}

/** Runs in the page: whatever is wrong with how the figure sits on a screen. */
function misfits({ mode, mayScroll, smallestScale = 0, captionSize = 0 }) {
  const [plot, caption] = [document.querySelector(".plot"), document.querySelector("[data-caption]")];
  scrollTo(0, 0);
  if (mayScroll) document.querySelector("figure").scrollIntoView();
  const [picture, words] = [plot.getBoundingClientRect(), caption.getBoundingClientRect()];
  const drawn = [
    ...plot.querySelectorAll("svg, table, p"),
    ...document.querySelectorAll(".controls > *, figcaption *"),
  ];
  const lastPart = document.querySelector(mode === "embed" ? "figcaption" : ".dock").getBoundingClientRect();
  const faults = {
    "the page scrolls sideways": document.documentElement.scrollWidth > innerWidth,
    "the window scrolls": mode && document.documentElement.scrollHeight > innerHeight,
    "something sticks out sideways": drawn.some((part) => part.getBoundingClientRect().right > innerWidth),
    "the figure covers the chapters":
      document.querySelector(".chapters")?.getBoundingClientRect().bottom >
        document.querySelector("figure").getBoundingClientRect().top && !mayScroll,
    "the caption is empty": !caption.textContent,
    "the caption is off screen": words.top < 0 || lastPart.bottom > innerHeight + 1,
    "the caption is small": parseFloat(getComputedStyle(caption).fontSize) < captionSize,
    "the picture is cut off": !mayScroll && picture.bottom > caption.closest(".dock").getBoundingClientRect().top,
    "the picture is small": picture.width / plot.offsetWidth < smallestScale,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

/** Changes the data while no worker can answer, so that any result that shows is an old one. */
async function expectNothingStale(page, picker) {
  const told = await page.locator("[data-caption]").textContent();
  async function expectGone() {
    await expect(page.locator(RESULTS)).toHaveCount(0);
    if (/\d/.test(told)) await expect(page.getByText(told)).toHaveCount(0);
  }
  await page.evaluate(() => (globalThis.areWorkersDeaf = true));
  const others = picker.getByRole("radio", { checked: false });
  await ((await others.count()) ? others.first().click() : picker.selectOption("medline"));
  await expectGone();
  const cancel = page.getByRole("button", { name: "Cancel" }).first();
  if (await page.locator("[aria-busy=true]").count()) {
    await cancel.click();
    await expect(page.getByRole("alert").first()).toHaveText("Cancelled.");
    await expectGone();
    await expect(page.getByText("is running")).toHaveCount(0);
  }
  await page.evaluate(() => (globalThis.areWorkersDeaf = false));
}

async function expectFit(page, chapter, name) {
  const { width, height, mode } = SCREENS[name];
  await page.setViewportSize({ width, height });
  await change(page, { present: "0", embed: "0", ...(mode && { [mode]: "1" }) });
  await page.locator("header.page").waitFor({ state: mode ? "detached" : "attached" });
  const patience = { message: `${chapter}: ${name}`, intervals: [50], timeout: 10_000 };
  await expect.soft.poll(() => page.evaluate(misfits, SCREENS[name]), patience).toEqual([]);
}

/** Tries each figure on some `screens`, and each picker of data: in the lessons at `only`, or else in all. */
export async function expectRulesKept(page, screens, only) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (!globalThis.areWorkersDeaf) postMessage.apply(this, message);
    };
  });
  await page.goto("./#/nowhere");
  const links = await page.locator("#lesson-menu a").evaluateAll((all) => all.map(({ hash }) => hash));
  expect(links.length).toBeGreaterThanOrEqual(5);
  const pickerIn = (part) =>
    page
      .locator(part)
      .getByRole("radiogroup", { name: "Data" })
      .or(page.locator(`${part}:is(header) select`));

  for (const link of only ?? links) {
    const start = `./${link}`;
    await page.goto(start);
    await expect(page.locator(`#lesson-menu [href="${link}"]`)).toHaveAttribute("aria-current", "page");
    const chapters = page.locator("nav[aria-label=Chapters] button");
    await expect(chapters.last()).toHaveAccessibleName(/Exercises/);
    const names = await chapters.evaluateAll((all) => all.slice(0, -1).map((one) => one.ariaLabel));

    for (const [index, name] of names.entries()) {
      await chapters.nth(index).dispatchEvent("click");
      // Any click writes the address at once.
      await page.locator("body").dispatchEvent("click");
      await expect(page.locator(".plot[aria-busy=false]")).toBeVisible();
      await expect(page.locator("progress")).toHaveCount(0);
      // There and back again, since resizing is slow.
      screens = screens.toReversed();
      for (const screen of screens) await expectFit(page, `${link} ${name}`, screen);
      await change(page, { present: "0", embed: "0" });
      await chapters.first().waitFor();

      const picker = pickerIn(name === names.at(-1) ? ":is(figure, article > header)" : "figure");
      if ((await picker.count()) === 0) continue;
      await expectNothingStale(page, picker);
      await page.goto(start);
    }
  }
}
