// Parts a value from the files in it. Safari's private windows cannot store a `File`, and JSON cannot spell one.

import { keyOf } from "./project";

export interface PackedFile {
  name: string;
  lastModified: number;
  bytes: ArrayBuffer;
}

/** A copy of plain data, with whatever `replace` gives something for replaced. */
function mapDeep(value: unknown, replace: (part: object) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const replacement = replace(value);
  if (replacement) return replacement;
  if (Array.isArray(value)) return value.map((part) => mapDeep(part, replace));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, mapDeep(part, replace)]));
}

/** The value with a key in place of each file, and the files by their keys. */
export async function pack(whole: unknown): Promise<{ value: unknown; files: Map<string, PackedFile> }> {
  const found: File[] = [];
  const value = mapDeep(whole, (part) => part instanceof File && found.push(part) && { $file: keyOf(part) });
  const files = new Map<string, PackedFile>();
  for (const file of found) {
    files.set(keyOf(file), { name: file.name, lastModified: file.lastModified, bytes: await file.arrayBuffer() });
  }
  return { value, files };
}

export function unpack(value: unknown, files: Map<string, PackedFile | undefined>): unknown {
  return mapDeep(value, (part) => {
    if (!("$file" in part)) return undefined;
    const file = files.get(part.$file as string);
    if (!file) throw new Error("one of its files is missing");
    return new File([file.bytes], file.name, { lastModified: file.lastModified });
  });
}
