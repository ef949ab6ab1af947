import { TagfallError } from "./error.js";

/** A copy without the options that are `undefined`, which the engine would take for values of the wrong type. */
export function defined<Options extends object>(options?: Options): Options {
  if (options !== undefined && typeof options !== "object") {
    throw new TagfallError("BAD_ARGUMENT", `expected options such as { top: 3 }, but got a ${typeof options}`);
  }
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined)) as Options;
}
