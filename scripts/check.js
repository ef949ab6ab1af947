import { useWasmRust } from "./setup.js";
import { run, runPackage, step } from "./shell.js";

/** With the default set, which is checked with its tests, these cover each side of every feature. */
const FEATURE_SETS = ["wasm", "wasm,full", "wasm-encoder"];

export function checkRust() {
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

export function checkWeb() {
  step("Prettier", () => runPackage("prettier", "prettier", "--check", "--log-level=warn", "."));
  step("ESLint", () => run("npm", "run", "--silent", "lint"));
  step("Types", () => run("npm", "run", "--silent", "typecheck"));
}
