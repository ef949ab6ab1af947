// What every step needs: running programs, and skipping work that is already done.
// This runs before any package is installed, so it uses Node alone.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";

export const root = dirname(import.meta.dirname);
export const TARGET_FOLDER = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const CLI = join(TARGET_FOLDER, "debug", "tagfall");
export const RUST_SOURCES = ["Cargo.toml", "Cargo.lock", "src"];

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

function execute(program, args, stdio) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && program === "npm";
  const { status, error, stderr } = spawnSync(program, args, { cwd: root, stdio, shell });
  if (status !== 0) fail(`${stderr ?? ""}Failed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/** Runs a program in the project's folder, and stops the script if it fails. */
export const run = (program, ...args) => execute(program, args, "inherit");

/** Like `run`, but shows what the program said only if it fails. */
export const runQuietly = (program, ...args) => execute(program, args, "pipe");

/** Runs commands of main.js side by side. Each keeps only one core busy for much of its time. */
export async function together(...commands) {
  const main = join(import.meta.dirname, "main.js");
  const exits = commands.map((command) => once(spawn(process.execPath, [main, command], { stdio: "inherit" }), "exit"));
  const statuses = await Promise.all(exits);
  const failed = commands.filter((_, index) => statuses[index][0] !== 0);
  if (failed.length > 0) fail(`Failed: ${failed.join(", ")} (see above)`);
}

/** Runs the program of an installed npm package. */
export function runPackage(name, program, ...args) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, join(folder, bin[program] ?? bin), ...args);
}

/** Where the first of these programs that is on PATH lies. */
export function findProgram(...names) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

export function step(title, work) {
  console.error(`\n▸ ${title}`);
  const start = performance.now();
  work();
  console.error(`✓ ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A step that is skipped if it last filled `output` from the same `inputs` (files and folders) and `variant`. */
export function cachedStep(title, { inputs, output, variant = "" }, work) {
  const hash = createHash("sha256").update(variant);
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) hash.update(readFileSync(file));
  const digest = hash.digest("hex");

  const stamp = join(root, output, ".stamp");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  mkdirSync(dirname(stamp), { recursive: true });
  step(title, work);
  writeFileSync(stamp, digest);
}
