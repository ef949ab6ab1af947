import { TagfallError } from "./error.js";

/** A copy without the options that are `undefined`, which the engine would take for values of the wrong type. */
export function defined<Options extends object>(options?: Options): Options {
  if (options !== undefined && typeof options !== "object") {
    throw new TagfallError("BAD_ARGUMENT", `expected options such as { top: 3 }, but got a ${typeof options}`);
  }
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined)) as Options;
}

/** Refuses an option that is not among `names`, as the engine does with those that reach it. */
export function only<Options extends object>(options: Options | undefined, names: (keyof Options)[]): Options {
  const given = defined(options);
  const unknown = Object.keys(given).find((name) => !names.includes(name as keyof Options));
  if (unknown === undefined) return given;
  throw new TagfallError("BAD_OPTION", `there is no option "${unknown}"; choose from ${names.join(", ")}`);
}
