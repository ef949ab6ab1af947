import { TagfallError } from "./error.js";
import { nodeModule } from "./node.js";

/** A file: its address (in Node, also its path), its bytes, or a `File` or `Response` that holds them. */
export type FileSource = string | URL | Blob | Response | ArrayBuffer | ArrayBufferView;

/** What a message calls the file. */
export function nameOf(source: FileSource): string {
  if (typeof source === "string" || source instanceof URL) return String(source).replace(/\?.*/s, "").slice(-200);
  if (source instanceof Response) return nameOf(source.url || "the response");
  return source instanceof File ? source.name : "the file";
}

async function open(address: string | URL, signal?: AbortSignal): Promise<Uint8Array> {
  const files = nodeModule("node:fs/promises");
  const text = String(address);
  if (files && !/^(https?|data|blob):/.test(text)) {
    return files.readFile(text.startsWith("file:") ? new URL(text) : text, { signal });
  }
  return bodyOf(await fetch(address, { signal }));
}

async function bodyOf(holder: Blob | Response): Promise<Uint8Array> {
  if (holder instanceof Response && !holder.ok) throw new Error(`the server answered ${holder.status}`);
  return new Uint8Array(await holder.arrayBuffer());
}

export async function bytesOf(source: FileSource, signal?: AbortSignal): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  const isAddress = typeof source === "string" || source instanceof URL;
  if (!isAddress && !(source instanceof Blob || source instanceof Response)) {
    throw new TagfallError("BAD_ARGUMENT", `expected an address, bytes, a File or a Response, but got ${source}`);
  }
  try {
    return await (isAddress ? open(source, signal) : bodyOf(source));
  } catch (cause) {
    signal?.throwIfAborted();
    const message = `cannot load ${nameOf(source)} (${(cause as Error).message}); check that the file is there`;
    throw new TagfallError("LOAD_FAILED", message, { cause });
  }
}

export async function namedBytesOf(source: FileSource, signal?: AbortSignal) {
  return { name: nameOf(source), bytes: await bytesOf(source, signal) };
}
