// Takes in the files that a user drops or chooses.

import { fileSize } from "../../frame/format";

/** Files, or a folder's files named by their paths below it. */
export interface Picked {
  files: File[];
  folder?: string;
}

/** Training takes about this much memory for each byte of text, and wasm can address 4 GB. */
const MEMORY_PER_BYTE = 30;
const MEMORY_LIMIT = 3e9;
const MOST_COMPRESSION = 12;
const WORKBOOK_COMPRESSION = 3;

/** A gzipped file ends with its unpacked size, unless it was cut short. */
async function textBytes(file: File): Promise<number> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0x50 && second === 0x4b) return file.size * WORKBOOK_COMPRESSION;
  if (first !== 0x1f || second !== 0x8b || file.size < 4) return file.size;
  const stated = new DataView(await file.slice(-4).arrayBuffer()).getUint32(0, true);
  return Math.max(file.size, Math.min(stated, file.size * MOST_COMPRESSION));
}

/** Refuses what would crash the tab, before any of it is read. */
export async function checkSize(files: File[], command: string): Promise<void> {
  const bytes = (await Promise.all(files.map(textBytes))).reduce((sum, size) => sum + size, 0);
  const memory = bytes * MEMORY_PER_BYTE;
  if (memory <= MEMORY_LIMIT) return;
  throw new Error(
    `That is about ${fileSize(bytes)} of data, which could take ${(memory / 1e9).toFixed(1)} GB of memory: more ` +
      `than a browser tab has. The command line can do it: ${command}`,
  );
}

/** A copy in memory. The browser's own `File` stops being readable when the file on disk is saved again. */
export async function copyOf(file: Blob, name: string): Promise<File> {
  return new File([await file.arrayBuffer()], name);
}

export function fromInput(list: FileList): Picked {
  const files = [...list];
  const [folder] = files[0]?.webkitRelativePath.split("/") ?? [];
  if (!folder) return { files };
  return { folder, files: files.map((file) => new File([file], file.webkitRelativePath.slice(folder.length + 1))) };
}

export async function fromDrop(transfer: DataTransfer): Promise<Picked> {
  const [only, ...others] = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!only?.isDirectory || others.length > 0) return { files: [...transfer.files] };
  return { folder: only.name, files: await filesBelow(only as FileSystemDirectoryEntry, "") };
}

async function filesBelow(folder: FileSystemDirectoryEntry, prefix: string): Promise<File[]> {
  const reader = folder.createReader();
  const nextPage = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const found: File[][] = [];
  for (let page = await nextPage(); page.length > 0; page = await nextPage()) {
    for (const entry of page) {
      const path = prefix + entry.name;
      if (entry.isDirectory) {
        found.push(await filesBelow(entry as FileSystemDirectoryEntry, `${path}/`));
      } else {
        const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
        found.push([new File([file], path)]);
      }
    }
  }
  return found.flat();
}
