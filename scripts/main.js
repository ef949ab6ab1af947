// The commands behind `npm start`, `npm test` and the rest. Each does all its own set-up, and skips what is up to date.

import { buildPackage, buildWasm } from "./build-package.js";
import { buildCli, buildSamples } from "./build-samples.js";
import { installBrowser, installPackages, useWasmRust } from "./setup.js";
import { root, run, runPackage, step } from "./shell.js";

const [command, ...args] = process.argv.slice(2);

/** With the default set, which is checked with its tests, these cover every feature. */
const FEATURE_SETS = ["", "full", "wasm", "wasm,full"];

function buildSite() {
  buildWasm();
  buildSamples();
  step("Build the site", () => runPackage("vite", "vite", "build", "--logLevel=warn"));
}

function checkRust() {
  useWasmRust();
  step("rustfmt", () => run("cargo", "fmt", "--all", "--check"));
  step("Clippy", () => {
    const clippy = (...flags) => run("cargo", "clippy", "--locked", "--quiet", ...flags, "--", "--deny=warnings");
    clippy("--all-targets");
    for (const features of FEATURE_SETS) clippy("--no-default-features", `--features=${features}`);
    clippy("--package=tagfall-bindgen", "--profile=tool");
  });
  step("Rust tests", () => run("cargo", "test", "--locked", "--quiet"));
}

function checkWeb() {
  step("Prettier", () => runPackage("prettier", "prettier", "--check", "--log-level=warn", "."));
  step("ESLint", () => run("npm", "run", "--silent", "lint"));
  step("Types", () => run("npm", "run", "--silent", "typecheck"));
}

function playwright(...projects) {
  buildCli();
  buildPackage();
  installBrowser("chromium");
  const flags = projects.map((project) => `--project=${project}`);
  step(`Tests: ${projects.join(", ")}`, () => runPackage("@playwright/test", "playwright", "test", ...flags, ...args));
}

const commands = {
  wasm: () => buildWasm({ quick: args.includes("--quick"), only: args.find((arg) => !arg.startsWith("-")) }),
  samples: buildSamples,
  build: buildSite,
  start() {
    buildSite();
    runPackage("vite", "vite", "preview", ...args);
  },
  test() {
    checkRust();
    buildSite();
    checkWeb();
    playwright("package", "browser");
  },
  "test:release"() {
    buildSite();
    installBrowser("firefox");
    playwright("release");
  },
  prepare() {
    buildWasm();
    buildPackage();
  },
};

// npm runs `prepare` for a pack and for an install from git, but also for a plain install in this folder.
const isOwnInstall = ["install", "ci"].includes(process.env.npm_command) && process.env.INIT_CWD?.startsWith(root);
if (command !== "prepare" || !isOwnInstall) {
  installPackages();
  commands[command]();
}
