/** One of Node's own modules, or nothing elsewhere. A bundler cannot see this import, so it needs no configuring. */
export const nodeModule = ((name: string) =>
  typeof process === "undefined" ? undefined : process.getBuiltinModule?.(name)) as {
  (name: "node:fs/promises"): typeof import("node:fs/promises") | undefined;
  (name: "node:os"): typeof import("node:os") | undefined;
  (name: "node:worker_threads"): typeof import("node:worker_threads") | undefined;
};
