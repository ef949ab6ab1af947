import { expect } from "@playwright/test";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../../scripts/shell.js";
import { test } from "../projects.js";
import { serve } from "../serve.js";

test.use({ serviceWorkers: "allow" });

test("the guide's files and commands make an app that tags offline, and takes up a retrained model", async ({
  project,
  page,
}) => {
  cpSync(project.tarball, join(project.folder, basename(project.tarball)));
  const guide = readFileSync(join(root, "docs/offline-app.md"), "utf8");
  const blocks = [...guide.matchAll(/^```\w+(?: file=(\S+))?\n(.*?)^```/gms)];
  for (const [, file, code] of blocks) {
    if (file) project.write({ [file]: code });
    else project.run("sh", "-ec", code);
  }

  const server = await serve(join(project.folder, "dist"));
  await page.goto(server.url);
  const workerState = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state);
  await expect.poll(workerState).toBe("activated");
  const sendAfterReload = async (subject) => {
    await page.reload();
    await page.getByLabel("Subject").fill(subject);
    await page.getByRole("radio").first().check();
    await page.getByRole("button", { name: "Send" }).click();
    await expect(page.getByLabel("Subject")).toHaveValue("");
    return Object.fromEntries(new URL(page.url()).searchParams);
  };

  server.isDown = true;
  const signingIn = { subject: "lost my password at the Café", category: "Account > Signing in" };
  expect(await sendAfterReload(signingIn.subject)).toEqual(signingIn);

  const rows = ["The espresso was cold", "My espresso never came"].map((text) => `${text},Shop > Café\n`);
  appendFileSync(join(project.folder, "tickets.csv"), rows.join(""));
  project.run("sh", "-ec", blocks.at(-1)[2]);
  for (server.isDown of [false, true]) {
    expect(await sendAfterReload("espresso")).toEqual({ subject: "espresso", category: "Shop > Café" });
  }
  server.stop();
});
