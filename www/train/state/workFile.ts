// A piece of work as one file: gzipped, a line of JSON and then the bytes of each file that the line lists.

import type { Step } from "./history";
import { FORMAT } from "./migrate";
import { pack, type PackedFile, unpack } from "./packing";
import type { Fields } from "./project";

export const WORK_ENDING = "tagfall-work";

export interface Work {
  fields: Fields;
  history: Step[];
}

interface Header {
  tagfallWork: number;
  work: unknown;
  files: { key: string; name: string; lastModified: number; size: number }[];
}

export async function writeWork(work: Work): Promise<Blob> {
  const { value, files } = await pack(work);
  const listed = [...files].map(([key, { bytes, ...file }]) => ({ key, ...file, size: bytes.byteLength }));
  const header: Header = { tagfallWork: FORMAT, work: value, files: listed };
  const whole = new Blob([JSON.stringify(header), "\n", ...[...files.values()].map(({ bytes }) => bytes)]);
  return new Response(whole.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

async function split(file: File): Promise<[Header, ArrayBuffer]> {
  const whole = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const end = new Uint8Array(whole).indexOf(0x0a);
  return [JSON.parse(new TextDecoder().decode(whole.slice(0, end))) as Header, whole.slice(end + 1)];
}

export async function readWork(file: File): Promise<Work> {
  const [header, body] = await split(file).catch(() => []);
  if (!header?.tagfallWork || !body) throw new Error(`“${file.name}” is damaged, or is not work that this page saved.`);
  if (header.tagfallWork > FORMAT) throw new Error(`“${file.name}” was saved by a later version of this page.`);
  const files = new Map<string, PackedFile>();
  let start = 0;
  for (const { key, size, ...rest } of header.files) {
    files.set(key, { ...rest, bytes: body.slice(start, start + size) });
    start += size;
  }
  return unpack(header.work, files) as Work;
}
