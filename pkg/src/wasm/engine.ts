// The full build of the engine, which is started at most once on a thread, and only if need be.

import { TagfallError } from "../error.js";
import { compileFull, fetched, once } from "./compile.js";

export const startFull = once(async (given) => {
  const [full, module] = await Promise.all([fetched(import("../generated/full/tagfall.js")), compileFull(given)]);
  await full.default({ module_or_path: module });
  return full;
});

/** Tries a small build of the engine, and turns to the full one only if the model needs it. */
export async function smallestThatLoads<Result>(
  small: () => Result | Promise<Result>,
  full: () => Promise<Result>,
): Promise<Result> {
  try {
    return await small();
  } catch (error) {
    if (error instanceof TagfallError && error.code === "NEEDS_FULL_BUILD") return full();
    throw error;
  }
}
