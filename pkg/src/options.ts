/** A copy without the options that are `undefined`, which the engine would take for values of the wrong type. */
export function defined<Options extends object>(options?: Options): Options {
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined)) as Options;
}
