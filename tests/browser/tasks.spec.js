// How the site's tasks use the package's workers: stopping, going on, and leaving none behind.

import { expect, test } from "./harness.js";
import * as own from "./own-data-page.js";

const { button, goToStep, stat } = own;

test("a page reads its data once, trains after a cancel and on another page, and leaves no worker behind", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.readings = 0;
    Worker.prototype.postMessage = function (request) {
      if (request.order.call === "corpusFromFiles") globalThis.readings += 1;
      postMessage.call(this, request);
    };
  });
  const readings = () => page.evaluate(() => globalThis.readings);
  await page.goto("./#/train");
  await button(page, "Job titles").click();
  await expect(stat(page, "labelled records")).toBeVisible();
  await goToStep(page, "Train");
  await expect(page.getByText(/it should take about/)).toBeVisible();
  await button(page, "Train the model").click();
  await expect(page.getByText("Training: ")).toBeVisible();
  expect(await readings()).toBe(1);

  await button(page, "Cancel").click();
  await button(page, "Train the model").click();
  await expect(page.getByText("Training: ")).toBeVisible();
  expect(await readings()).toBe(2);

  await page.getByRole("link", { name: "Tagfall" }).first().click();
  await expect.poll(() => page.workers().length, { timeout: 90_000 }).toBe(0);
  await page.getByRole("link", { name: "Your own data" }).first().click();
  await goToStep(page, "Quality");
  await expect(stat(page, "first choice right")).toBeVisible();
});

test("a worker that cannot load gives a message, and starting again works", async ({ page, context }) => {
  await context.route("**/entry-*.js", (route) => route.abort());
  await page.goto("./#/tail?data=jobs");
  await expect(page.getByRole("alert")).toHaveText(/worker stopped. Check your connection/);
  await context.unrouteAll();
  await button(page, "Start again").click();
  await expect(stat(page, "labels").first()).toBeVisible();
});
