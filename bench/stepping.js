// Steps through the descent lesson on MeSH, and reports the longest task on the page's main thread.
//
//   npm run build && node bench/stepping.js

import { chromium } from "@playwright/test";
import { join } from "node:path";
import { findBrowser } from "../scripts/setup.js";
import { root } from "../scripts/shell.js";
import { serve } from "../tests/serve.js";

const server = await serve(join(root, "dist"));
const browser = await chromium.launch({ executablePath: findBrowser("chromium") });

/** Goes down every level and back up, for each of the examples. */
async function stepThrough(page) {
  for (let example = 0; example < 4; example++) {
    const last = Number(await page.getByRole("slider", { name: "Step" }).getAttribute("max"));
    for (const key of ["ArrowLeft", "ArrowRight"]) {
      for (let step = 0; step < last; step++) {
        await page.keyboard.press(key);
        await page.waitForTimeout(150);
      }
    }
    await page.getByRole("button", { name: "Another example" }).click();
    await page.waitForTimeout(500);
  }
}

function mainThreadTasks({ traceEvents }) {
  const isMain = ({ name, args }) => name === "thread_name" && args.name === "CrRendererMain";
  const threads = new Set(traceEvents.filter(isMain).map(({ pid, tid }) => `${pid} ${tid}`));
  return traceEvents.filter(({ name, pid, tid }) => name === "RunTask" && threads.has(`${pid} ${tid}`));
}

const results = [];
for (const beam of [3, 16]) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, serviceWorkers: "block" });
  await page.goto(`${server.url}#/descent?chapter=beam&beam=${beam}`);
  await page.locator("[data-kind=tag]").first().waitFor({ timeout: 120_000 });
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await stepThrough(page);
  const tasks = mainThreadTasks(JSON.parse(await browser.stopTracing()));
  const longest = (field) => Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  results.push({ beam, tasks: tasks.length, "longest, CPU ms": longest("tdur"), "longest, clock ms": longest("dur") });
  await page.close();
}
console.table(results);
await browser.close();
server.stop();
