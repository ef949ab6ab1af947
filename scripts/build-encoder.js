// Takes the sentence encoder along with the site, if it can be had. The own-data page fetches it only on a click.

import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, root, step } from "./shell.js";

export const ENCODER = "Xenova/all-MiniLM-L6-v2";
const OUTPUT = join(root, "www/public/encoder");
/** It is stored for offline use with the rest of the site, and tells the page whether there is an encoder, and its size. */
const DESCRIPTION = join(root, "www/public/encoder.json");

/** `source` is a name on the Hub or a folder. An empty one leaves the encoder out. */
export function buildEncoder(source = process.env.TAGFALL_ENCODER ?? ENCODER) {
  step("Take the encoder along", () => {
    rmSync(OUTPUT, { recursive: true, force: true });
    const fetched = source ? spawnSync(CLI, ["fetch", source, "-o", OUTPUT, "--json"], { encoding: "utf8" }) : {};
    if (fetched.status)
      console.error(`The site will ask visitors for the encoder's folder, after this ${fetched.stderr}`);
    writeFileSync(DESCRIPTION, fetched.status === 0 ? fetched.stdout : "null\n");
  });
}
