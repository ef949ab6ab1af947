// Installs transformers.js and scikit-learn under target/, where nothing else uses them, and races Tagfall against them.

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ENCODER } from "./build-encoder.js";
import { buildPackage, buildWasm } from "./build-package.js";
import { buildCli } from "./build-samples.js";
import { installBrowser } from "./setup.js";
import { CLI, fail, run, step, TARGET_FOLDER } from "./shell.js";

const WORK = join(TARGET_FOLDER, "meaning");
const MODEL = join(WORK, "models", "minilm");

export function raceMeaning([corpora]) {
  if (!corpora) fail("Give the folder of corpora: npm run bench:meaning -- CORPORA");
  buildCli();
  installBrowser("chromium");
  step("Install the peers", () => {
    run(CLI, "fetch", ENCODER, "-o", MODEL);
    // transformers.js wants this file too, and takes nothing from it that tokenizer.json lacks.
    writeFileSync(
      join(MODEL, "tokenizer_config.json"),
      '{ "tokenizer_class": "BertTokenizer", "model_max_length": 512 }',
    );
    run("python3", "-m", "venv", join(WORK, "python"));
    run(join(WORK, "python", "bin", "python"), "-m", "pip", "install", "--quiet", "scikit-learn");
    run("npm", "install", "--prefix", WORK, "--ignore-scripts", "--loglevel=error", "@huggingface/transformers@4.3.2");
  });
  buildWasm();
  buildPackage();
  step("Race", () => run(process.execPath, "bench/meaning/race.js", WORK, resolve(process.env.INIT_CWD, corpora)));
}
