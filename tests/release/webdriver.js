// Firefox and WebKit as they are installed. Playwright drives only its own patched builds, so these go by WebDriver.

import { test as base } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Builder, By } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findBrowser, findGeckodriver, HAS_WEBKIT_GTK } from "../../scripts/setup.js";
import { root } from "../../scripts/shell.js";
import { makePackageSite } from "../browser/package-page.js";
import { serve } from "../serve.js";

const PATIENCE_MS = 120_000;

async function drive(builder, use) {
  const driver = await builder.disableEnvironmentOverrides().build();
  try {
    // Looking for an element waits until it is there.
    await driver.manage().setTimeouts({ implicit: PATIENCE_MS, script: PATIENCE_MS });
    await use(driver);
  } finally {
    await driver.quit();
  }
}

export const ENGINES = {
  Firefox(use) {
    const options = new firefox.Options().setBinary(findBrowser("firefox")).addArguments("-headless");
    const service = new firefox.ServiceBuilder(findGeckodriver());
    return drive(new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service), use);
  },

  async WebKit(use) {
    base.skip(!HAS_WEBKIT_GTK, "WebKitGTK runs on Linux");
    const port = await findFreePort();
    // In a process group of its own, so that its virtual screen ends with it.
    const server = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
    await once(server, "spawn");
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE_MS);
      await drive(new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }), use);
    } finally {
      process.kill(-server.pid);
    }
  },
};

export const test = base.extend({
  engine: ["Firefox", { option: true }],
  driver: ({ engine }, use) => ENGINES[engine](use),
  /** The address of the built site, which has the package's bare page under `package/`. */
  site: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(join(root, "dist"), folder, { recursive: true });
    makePackageSite(join(folder, "package"));
    // Without it the host says `no-store`, and Firefox then restores no form.
    const server = await serve(folder, { etag: true });
    await use({ ...server, folder });
    server.stop();
  },
});

export const labelled = (label) => By.css(`[aria-label="${label}"]`);
export const withText = (tag, text) => By.xpath(`//${tag}[contains(normalize-space(), "${text}")]`);
