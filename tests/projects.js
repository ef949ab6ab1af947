// Small projects outside the checkout, which get the package as a user would.

import { test as base, expect } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { root } from "../scripts/shell.js";
import { sampleModel } from "./samples.js";

/** Without the variables that tie npm to the checkout, and with no telemetry from Next.js. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name))),
  NEXT_TELEMETRY_DISABLED: "1",
};

class Project {
  #servers = [];
  folder = mkdtempSync(join(tmpdir(), "tagfall-project-"));

  constructor(tarball) {
    this.tarball = tarball;
    this.write({ "package.json": '{ "private": true, "type": "module" }' });
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  /** Copies files of tests/projects in, and the job-title model into `public`. */
  copy(...names) {
    for (const name of names) cpSync(join(root, "tests/projects", name), this.folder, { recursive: true });
    cpSync(sampleModel("jobs"), join(this.folder, "public/jobs.tagfall"));
  }

  run(program, ...args) {
    try {
      return execFileSync(program, args, { cwd: this.folder, env, encoding: "utf8", stdio: "pipe" });
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }

  /** No install script is allowed to run, to show that none is needed. */
  install(...packages) {
    this.run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", this.tarball, ...packages);
  }

  /** Starts a server of an installed package, and gives the address that it prints. */
  start(program, ...args) {
    const server = spawn(join(this.folder, "node_modules/.bin", program), args, { cwd: this.folder, env });
    this.#servers.push(server);
    return new Promise((resolve, reject) => {
      let printed = "";
      const read = (chunk) => {
        printed += stripVTControlCharacters(String(chunk));
        const [address] = /http:\/\/127\.0\.0\.1:\d+(?=[/\s])/.exec(printed) ?? [];
        if (address) resolve(address);
      };
      server.stdout.on("data", read);
      server.stderr.on("data", read);
      server.on("exit", () => reject(new Error(`${program} stopped:\n${printed}`)));
    });
  }

  remove() {
    for (const server of this.#servers) server.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend({
  tarball: [
    async ({}, use) => {
      const packer = new Project();
      const name = packer.run("npm", "pack", "--ignore-scripts", "--silent", root).trim().split("\n").at(-1);
      await use(join(packer.folder, name));
      packer.remove();
    },
    { scope: "worker" },
  ],
  project: async ({ tarball }, use) => {
    const project = new Project(tarball);
    await use(project);
    project.remove();
  },
});

/** What tests/projects/common/exercise.js gives when all is well. */
export const ALL_WORKS = "tagger 5314, worker tagger 5314, trained cat";

/** Opens a project's page, and checks the package on the page, in the app's own worker, and as an element. */
export async function expectPageWorks(page, address) {
  await page.goto(address);
  await expect(page.locator("#page")).toHaveText(ALL_WORKS, { timeout: 120_000 });
  await expect(page.locator("#worker")).toHaveText(ALL_WORKS);
  await page.getByLabel("Job title").fill("plumber");
  await expect(page.getByRole("radio").first()).toHaveAttribute("value", "5314");
}
