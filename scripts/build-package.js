// Builds the npm package: the wasm builds into pkg/src/generated, then all of pkg/src into pkg/dist.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useWasmRust, WASM_TARGET } from "./setup.js";
import { cachedStep, root, run, runPackage, RUST_SOURCES, TARGET_FOLDER } from "./shell.js";

/** Every visitor downloads one of the first two, so they are made small. The others compute, so they are made fast. */
const BUILDS = {
  tag: { features: "wasm", profile: "wasm-small", wasmOpt: "-Oz" },
  feedback: { features: "wasm,feedback", profile: "wasm-small", wasmOpt: "-Oz" },
  full: { features: "wasm,full", profile: "wasm-fast", wasmOpt: "-O1" },
  encoder: { features: "wasm-encoder", profile: "wasm-fast", wasmOpt: "-O1" },
};
/** A browser is slow to optimize a large function, so wasm-opt must not fold others into their only caller. */
const WASM_OPT_FLAGS = ["--one-caller-inline-max-function-size=60", "--strip-debug", "--strip-producers"];

function compile({ features, profile }, quick) {
  const target = ["--lib", "--crate-type=cdylib", `--target=${WASM_TARGET}`];
  const flags = ["--no-default-features", `--features=${features}`, `--profile=${quick ? "dev" : profile}`];
  run("cargo", "rustc", "--locked", ...target, ...flags);
  return join(TARGET_FOLDER, WASM_TARGET, quick ? "debug" : profile, "tagfall.wasm");
}

function buildOne(name, quick) {
  const output = `pkg/src/generated/${name}`;
  const inputs = [...RUST_SOURCES, ".cargo", "tools", "scripts/build-package.js", "scripts/embed-wasm.js"];
  cachedStep(`Build the ${name} wasm`, { inputs, output, variant: quick ? "quick" : "" }, () => {
    useWasmRust();
    const compiled = compile(BUILDS[name], quick);
    rmSync(join(root, output), { recursive: true, force: true });
    run("cargo", "run", "--locked", "--quiet", "--profile=tool", "--package=tagfall-bindgen", "--", compiled, output);
    // The types use `Symbol.dispose`, which an app's own settings may not declare.
    const types = join(root, output, "tagfall.d.ts");
    writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
    const wasm = join(root, output, "tagfall_bg.wasm");
    if (!quick) runPackage("binaryen", "wasm-opt", BUILDS[name].wasmOpt, ...WASM_OPT_FLAGS, wasm, "-o", wasm);
    const effort = BUILDS[name].profile === "wasm-small" && !quick ? ["--smallest"] : [];
    run("node", "scripts/embed-wasm.js", wasm, join(output, `${name}-wasm`), ...effort);
  });
}

/** A `quick` build skips the slow optimizers. It gives the same results, from a larger and slower file. */
export function buildWasm({ quick = false, only } = {}) {
  for (const name of only ? [only] : Object.keys(BUILDS)) buildOne(name, quick);
}

export function buildPackage() {
  cachedStep("Build the package", { inputs: ["pkg/src", "pkg/tsconfig.build.json"], output: "pkg/dist" }, () => {
    rmSync(join(root, "pkg/dist"), { recursive: true, force: true });
    runPackage("typescript", "tsc", "--project", "pkg/tsconfig.build.json");
    const filter = (file) => !/(\.stamp|\.wasm\.d\.ts)$/.test(file);
    cpSync(join(root, "pkg/src/generated"), join(root, "pkg/dist/generated"), { recursive: true, filter });
  });
}
