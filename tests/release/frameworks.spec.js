// The same form in React and in Vue, from the packed tarball: its types are checked, and then it is used.

import { expect } from "@playwright/test";
import { test } from "../projects.js";

const FRAMEWORKS = {
  react: { checker: "tsc", packages: ["react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"] },
  // Under its usual name, this repository's own svelte-check would try to load the configuration.
  vue: {
    checker: "vue-tsc",
    flags: ["--config", "with-vue.js"],
    packages: ["vue@3", "vue-tsc@3", "@vitejs/plugin-vue@6"],
  },
};

for (const [name, { checker, packages, flags = [] }] of Object.entries(FRAMEWORKS)) {
  test(`the element is a typed, controlled input in ${name}`, async ({ project, page }) => {
    project.copy(name);
    project.install("vite@8", "typescript@6", ...packages);
    expect(project.run("npx", checker)).toBe("");

    // In development, a framework warns of what it would otherwise pass over.
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => {
      const isComplaint = ["warning", "error"].includes(message.type()) && !message.location().url.endsWith(".ico");
      if (isComplaint) complaints.push(message.text());
    });
    await page.goto(await project.start("vite", "--host", "127.0.0.1", ...flags));
    const [code, others, state] = ["#code", "#others", "#state"].map((id) => page.locator(id));
    const submitted = () => page.evaluate(() => String(new URLSearchParams(new FormData(document.forms[0]))));

    await expect(page.getByRole("group", { name: "Former job" }).getByRole("radio", { name: /^Chefs/ })).toBeChecked();
    expect(await page.evaluate(() => document.forms[0].checkValidity())).toBe(false);
    await page.getByLabel("Job title").fill("plumber");
    await expect(code.getByRole("radio")).toHaveCount(3);
    await code.getByRole("radio").first().press("Space");
    await expect(state).toHaveText("5314 and 2231,2232");
    await expect(code.getByRole("radio").first()).toBeFocused();
    await others.getByRole("checkbox", { name: /^Nurses/ }).click();
    await expect(state).toHaveText("5314 and 2232");
    expect(await submitted()).toBe("code=5314&fixed=5434&others=2232");

    await page.getByRole("button", { name: "Make it a doctor" }).click();
    await expect(code.getByRole("radio", { name: /^Medical practitioners/ })).toBeChecked();
    await page.getByRole("button", { name: "Lock" }).click();
    await expect.poll(submitted).toBe("fixed=5434&others=2232");
    await page.getByRole("button", { name: "Lock" }).click();
    await expect.poll(submitted).toBe("code=2211&fixed=5434&others=2232");
    await page.getByRole("button", { name: "Clear" }).click();
    expect(await submitted()).toBe("fixed=5434");
    expect(complaints).toEqual([]);
  });
}
