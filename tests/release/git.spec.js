// Installing from a git URL, which builds the last commit of this checkout from nothing.

import { expect } from "@playwright/test";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { ALL_WORKS, test } from "../projects.js";

const REPOSITORY = pathToFileURL(root).href;

test("npm builds the package", ({ project }) => {
  project.copy("common", "node");
  project.run("npm", "install", `git+${REPOSITORY}`);
  expect(project.run("node", "main.js").trim()).toBe(ALL_WORKS);
});

test("Cargo builds the command line", ({ project }) => {
  project.copy();
  project.run("cargo", "install", "--git", REPOSITORY, "tagfall", "--root", ".");
  const printed = project.run(
    join(project.folder, "bin/tagfall"),
    "tag",
    "public/jobs.tagfall",
    "--text",
    "plumber",
    "--json",
  );
  expect(JSON.parse(printed).tags[0].id).toBe("5314");
});
