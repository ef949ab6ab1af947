import { onMount } from "svelte";
import { route } from "../shell/route.svelte";
import { tab } from "../shell/tab";

/** How one setting is written in a link, and read back. */
export interface Setting<Value> {
  fallback: Value;
  /** Gives `undefined` for a bad value. */
  parse(text: string): Value | undefined;
  /** Left out, it is `String`. */
  print?(value: Value): string;
  /** The user's own text or drawing, which is kept in the tab, and enters a link only when they ask to share it. */
  isPrivate?: boolean;
  /** What a private value belongs to, such as a data set. The tab keeps a value for each. */
  about?(): string;
}

export function decimal(fallback: number, min: number, max: number): Setting<number> {
  const parse = (text: string) =>
    text.trim() && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
  return { fallback, parse };
}

export function integer(fallback: number, min: number, max: number): Setting<number> {
  const inRange = decimal(fallback, min, max);
  return { fallback, parse: (text) => (Number.isInteger(Number(text)) ? inRange.parse(text) : undefined) };
}

export function flag(fallback: boolean): Setting<boolean> {
  return { fallback, parse: (text) => (["true", "false"].includes(text) ? text === "true" : undefined) };
}

/** One of some words; the first is the default. */
export function oneOf<const Value extends string>(...values: [Value, ...Value[]]): Setting<Value> {
  return { fallback: values[0], parse: (text) => values.find((value) => value === text) };
}

/** A name that the page looks up for itself, and ignores if it finds nothing. */
export function key(fallback = ""): Setting<string> {
  return { fallback, parse: (text) => text };
}

/** Whole numbers, such as the indices of the things that are switched off. */
export function integers(): Setting<readonly number[]> {
  return {
    fallback: [],
    parse: (text) => (/^\d{1,9}(\.\d{1,9})*$/.test(text) ? text.split(".").map(Number) : undefined),
    print: (values) => values.join("."),
  };
}

/** What the user typed, or `null` until they do. */
export function typedText(about: () => string): Setting<string | null> {
  return { fallback: null, parse: (text) => text, isPrivate: true, about };
}

type Values<Table> = { [Name in keyof Table]: Table[Name] extends Setting<infer Value> ? Value : never };

/**
 * Turns a table of settings into an object whose fields can be read, assigned and bound, and live in the link.
 * The frame itself uses the names `chapter`, `embed`, `speed`, `data` and `sheet`.
 */
export function urlSettings<Table extends Record<string, Setting<unknown>>>(table: Table): Values<Table> {
  const fields = Object.entries(table).map(([name, setting]) => [name, field(name, setting)] as const);
  return Object.defineProperties({}, Object.fromEntries(fields)) as Values<Table>;
}

/** Where a setting's text lives. */
interface Home {
  get(): string | undefined;
  set(text: string | undefined): void;
}

/** The tab, while the setting is private. A value that a link brings along stands in until the user changes it. */
function privateHome(name: string, setting: Setting<unknown>): Home {
  const { path } = route;
  const key = () => `${path} ${name} ${setting.about?.() ?? ""}`;
  const kept = () => (setting.isPrivate && route.get(name) === undefined ? tab.get(key()) : undefined);

  function set(text: string | undefined) {
    if (setting.isPrivate) tab.set(key(), text);
    route.set(name, setting.isPrivate ? undefined : text);
  }

  onMount(() => {
    if (name in route.handed) set(route.handed[name]);
    const offer = {
      name,
      get text() {
        return kept();
      },
      forget: () => tab.set(key(), undefined),
    };
    route.privateSettings.add(offer);
    return () => route.privateSettings.delete(offer);
  });
  return { get: () => route.get(name) ?? kept(), set };
}

function field<Value>(name: string, setting: Setting<Value>): PropertyDescriptor {
  const print = (value: Value) => setting.print?.(value) ?? String(value);
  const home: Home =
    "isPrivate" in setting
      ? privateHome(name, setting)
      : { get: () => route.get(name), set: (text) => route.set(name, text) };
  // Two steps, so that a list is parsed anew, and its readers woken, only when its own text changes.
  const text = $derived(home.get());
  const value = $derived(text === undefined ? setting.fallback : (setting.parse(text) ?? setting.fallback));
  return {
    enumerable: true,
    get: () => value,
    set(next: Value) {
      const isFallback = next === setting.fallback || (setting.print && print(next) === print(setting.fallback));
      home.set(isFallback ? undefined : print(next));
    },
  };
}
