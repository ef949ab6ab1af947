// The rules that hold for every figure. The chapters are found by turning to them, so a new one is tested too.

import { expect, test } from "./harness.js";

/** Each lesson, on its smallest data. */
const LESSONS = {
  reading: "",
  descent: "data=jobs&beam=1",
  tail: "data=jobs",
  cost: "size=2000",
  reduction: "data=jobs&size=750",
};
const RESULTS = "[data-stat], [data-node], [data-point], [data-pilot], [data-document], [data-trial], [data-curve]";
const SCREENS = [
  { name: "presented", mode: "present", width: 1280, height: 720, smallestScale: 1.1, captionSize: 24 },
  { name: "embedded", mode: "embed", width: 760, height: 760, smallestScale: 0.7 },
  { name: "embedded on a phone", mode: "embed", width: 360, height: 760, mayScroll: true },
  { name: "on a phone", width: 360, height: 640, mayScroll: true },
  { name: "on a laptop", width: 1280, height: 720 },
];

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
async function expectNothingStale(page, isMenu) {
  const told = await page.locator("[data-caption]").textContent();
  async function expectGone() {
    await expect(page.locator(RESULTS)).toHaveCount(0);
    if (/\d/.test(told)) await expect(page.getByText(told)).toHaveCount(0);
  }
  await page.evaluate(() => (globalThis.areWorkersDeaf = true));
  if (isMenu) await page.getByRole("combobox", { name: "Documents" }).selectOption("medline");
  else await page.getByRole("radio", { name: "Medical articles" }).check();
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

test.use({ reducedMotion: "reduce" });

for (const [lesson, settings] of Object.entries(LESSONS)) {
  test(`each figure of ${lesson} fits every screen, and shows nothing of other data`, async ({ page }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...message) {
        if (!globalThis.areWorkersDeaf) postMessage.apply(this, message);
      };
    });
    await page.goto(`./#/${lesson}?${settings}`);
    await expect(page.locator("#lesson-menu a")).toHaveCount(Object.keys(LESSONS).length);
    const chapters = page.getByRole("navigation", { name: "Chapters" }).getByRole("button");
    await expect(chapters.last()).toHaveAccessibleName(/Exercises/);

    for (const name of await chapters.evaluateAll((all) => all.slice(0, -1).map((one) => one.ariaLabel))) {
      await page.goto(`./#/${lesson}?${settings}`);
      await page.getByRole("button", { name, exact: true }).click();
      await expect(page).toHaveURL(/chapter=/);
      await expect(page.locator(".plot[aria-busy=false]")).toBeVisible();
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      for (const screen of SCREENS) {
        await page.setViewportSize({ width: screen.width, height: screen.height });
        await change(page, { present: "0", embed: "0", ...(screen.mode && { [screen.mode]: "1" }) });
        await expect(page.getByRole("navigation", { name: "Site" })).toHaveCount(screen.mode ? 0 : 1);
        const message = `${name}, ${screen.name}`;
        await expect.soft
          .poll(() => page.evaluate(misfits, screen), { message, intervals: [50], timeout: 5000 })
          .toEqual([]);
      }
      const isMenu = lesson === "reading";
      if (isMenu || (await page.getByRole("radiogroup", { name: "Data" }).count()))
        await expectNothingStale(page, isMenu);
    }
  });
}
