import { expect } from "@playwright/test";
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../../scripts/shell.js";
import { test } from "../projects.js";
import { serve } from "../serve.js";

test.use({ serviceWorkers: "allow" });

test("the guide's files and commands make an app that tags offline", async ({ project, page }) => {
  cpSync(project.tarball, join(project.folder, basename(project.tarball)));
  const guide = readFileSync(join(root, "docs/offline-app.md"), "utf8");
  for (const [, file, code] of guide.matchAll(/^```\w+(?: file=(\S+))?\n(.*?)^```/gms)) {
    if (file) project.write({ [file]: code });
    else project.run("sh", "-ec", code);
  }

  const server = await serve(join(project.folder, "dist"));
  await page.goto(server.url);
  const workerState = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state);
  await expect.poll(workerState).toBe("activated");
  server.stop();
  await page.reload();
  await page.getByLabel("Subject").fill("lost my password");
  await page.getByRole("radio").first().check();
  expect(await page.evaluate(() => new FormData(document.forms[0]).get("category"))).toBe("Account > Signing in");
});
