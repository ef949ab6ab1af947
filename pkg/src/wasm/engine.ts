// The two builds of the engine, each started at most once on a thread.

import * as tagOnly from "../generated/tag/tagfall.js";
import { compileFull, compileTagOnly, fetched, once } from "./compile.js";

export const startTagOnly = once(async (given) => {
  await tagOnly.default({ module_or_path: await compileTagOnly(given) });
  return tagOnly;
});

export const startFull = once(async (given) => {
  const [full, module] = await Promise.all([fetched(import("../generated/full/tagfall.js")), compileFull(given)]);
  await full.default({ module_or_path: module });
  return full;
});
