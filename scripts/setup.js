// Gets a machine that has only Node and Rust ready to build and test.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cachedStep, fail, findProgram, root, run, runPackage, step, TARGET_FOLDER } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";

export function installPackages() {
  // Both follow the lock file, but `ci` would first delete what is already there.
  const install = existsSync(join(root, "node_modules")) ? ["install", "--no-save"] : ["ci"];
  cachedStep("Install npm packages", { inputs: ["package-lock.json"], output: "node_modules" }, () =>
    run("npm", ...install, "--include=dev", "--ignore-scripts", "--loglevel=error"),
  );
}

function rustHasTarget() {
  const { status, stdout } = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return status === 0 && existsSync(stdout.toString().trim());
}

const findConda = () => findProgram("micromamba", "mamba", "conda");

function installFromCondaForge(prefix, ...packages) {
  run(
    findConda(),
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  );
}

/** Puts a Rust that compiles to wasm on PATH. Native builds use it too, so that all steps share one `target`. */
export function useWasmRust() {
  if (rustHasTarget()) return;

  const prefix = join(root, ".toolchain");
  process.env.PATH = [join(prefix, "bin"), join(prefix, "Library", "bin"), process.env.PATH].join(delimiter);
  if (rustHasTarget()) return;

  if (findConda()) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    step("Install Rust for wasm into .toolchain", () => installFromCondaForge(prefix, ...packages));
  } else if (findProgram("rustup")) {
    step("Add Rust's wasm target", () => run("rustup", "target", "add", WASM_TARGET));
  }
  if (!rustHasTarget()) {
    fail(`Tagfall needs Rust with the ${WASM_TARGET} target. Install rustup (https://rustup.rs), and try again.`);
  }
}

const canUseApt = () => process.getuid?.() === 0 && findProgram("apt-get");

function installFromDebian(...names) {
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "--no-install-recommends", ...names);
}

const BROWSERS = {
  chromium: {
    programs: ["chromium", "chromium-browser", "google-chrome"],
    applications: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    debian: "chromium",
  },
  firefox: {
    programs: ["firefox-esr", "firefox"],
    applications: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    debian: "firefox-esr",
  },
};

/** The installed "chromium" or "firefox". The variables CHROMIUM and FIREFOX name another. */
export function findBrowser(name) {
  const { programs, applications } = BROWSERS[name];
  return process.env[name.toUpperCase()] ?? findProgram(...programs) ?? applications.find(existsSync);
}

export function installBrowser(name) {
  if (findBrowser(name)) return;
  step(`Install ${name}`, () => {
    if (canUseApt()) {
      installFromDebian(BROWSERS[name].debian);
    } else if (name === "chromium") {
      runPackage("@playwright/test", "playwright", "install", name);
    } else {
      fail("These tests need Firefox. Install it, or set FIREFOX to its path.");
    }
  });
}

const GECKODRIVER_HOME = join(TARGET_FOLDER, "geckodriver");

/** The installed WebDriver server for Firefox. The variable GECKODRIVER names another. */
export function findGeckodriver() {
  const own = ["bin/geckodriver", "bin/geckodriver.exe"].map((file) => join(GECKODRIVER_HOME, file));
  return process.env.GECKODRIVER ?? findProgram("geckodriver") ?? own.find(existsSync);
}

export function installGeckodriver() {
  if (findGeckodriver()) return;
  step("Install geckodriver", () => {
    if (findConda()) installFromCondaForge(GECKODRIVER_HOME, "geckodriver");
    else run("cargo", "install", "--locked", "--root", GECKODRIVER_HOME, "geckodriver");
  });
}

/** Safari's engine is tested as WebKitGTK, on a virtual screen. */
export const HAS_WEBKIT_GTK = process.platform === "linux";

export function installWebKit() {
  if (!HAS_WEBKIT_GTK || ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => findProgram(name))) return;
  const packages = ["webkit2gtk-driver", "xvfb", "xauth"];
  if (!canUseApt()) fail(`These tests need WebKitWebDriver and xvfb-run. On Debian, install ${packages.join(", ")}.`);
  step("Install WebKit", () => installFromDebian(...packages));
}

const LIBREOFFICE_APPLICATIONS = [
  "/Applications/LibreOffice.app/Contents/MacOS/soffice",
  "C:\\Program Files\\LibreOffice\\program\\soffice.exe",
];

/** The installed LibreOffice. The variable SOFFICE names another. */
export const findLibreOffice = () =>
  process.env.SOFFICE ?? findProgram("soffice") ?? LIBREOFFICE_APPLICATIONS.find(existsSync);

export function installLibreOffice() {
  if (findLibreOffice()) return;
  if (!canUseApt()) fail("These tests need LibreOffice Calc. Install it, or set SOFFICE to its path.");
  step("Install LibreOffice", () => installFromDebian("libreoffice-calc"));
}
