// Projects in IndexedDB. Each field, file and step is a record of its own, and steps are only ever added. So two tabs
// can write to one project, and neither can overwrite a decision of the other's.

import { newId, type Step } from "./history";
import { FORMAT, type StoredField, upgrade, withHistory } from "./migrate";
import { pack, type PackedFile, unpack } from "./packing";
import type { Fields } from "./project";

/** What the list of saved work shows, and what tells a tab which fields to read again. */
export interface Entry {
  id: string;
  name: string;
  savedAt: number;
  /** By field: a mark of its latest writing, and the keys of its files. The first version's fields have none. */
  writings?: Record<string, { mark: string; files: string[] } | undefined>;
}

/** How much of a project a tab has read. */
export interface Seen {
  writings: NonNullable<Entry["writings"]>;
  steps: number;
}

type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

const STORES = ["entries", "fields", "files", "steps"] as const;
const PATIENCE_MS = 5000;

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the request failed"));
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("tagfall", 2);
  request.onupgradeneeded = () => {
    for (const name of STORES.filter((name) => !request.result.objectStoreNames.contains(name))) {
      request.result.createObjectStore(name, { keyPath: name === "entries" ? "id" : null });
    }
  };
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("it does not answer")));
  return Promise.race([outcome(request), timeout]);
}

/** Runs one transaction, and settles when it has been committed. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (stores: Stores) => Result | Promise<Result>,
): Promise<Result> {
  const database = await openDatabase();
  const transaction = database.transaction(STORES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was undone"));
  });
  const attempt = async () => {
    try {
      return await work(Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores);
    } catch (error) {
      // Half a save is worse than none.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  try {
    const [result] = await Promise.all([attempt(), committed]);
    return result;
  } finally {
    database.close();
  }
}

const allOf = (id: string) => IDBKeyRange.bound([id], [id, []]);
const get = <Value>(store: IDBObjectStore, key: IDBValidKey) =>
  outcome(store.get(key) as IDBRequest<Value | undefined>);

async function namesIn(store: IDBObjectStore, id: string): Promise<string[]> {
  return ((await outcome(store.getAllKeys(allOf(id)))) as [string, string][]).map(([, name]) => name);
}

export async function listProjects(): Promise<Entry[]> {
  const all = await transact("readonly", ({ entries }) => outcome(entries.getAll() as IDBRequest<Entry[]>));
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

/** What has been written to a project since it was `seen`, or all of it. Nothing, if there is no such project. */
export function readProject(id: string, seen?: Seen) {
  return transact("readonly", async (stores) => {
    const entry = await get<Entry>(stores.entries, id);
    if (!entry) return undefined;
    const { writings = {} } = entry;
    const fields: Record<string, unknown> = {};
    for (const name of await namesIn(stores.fields, id)) {
      if (seen && seen.writings[name]?.mark === writings[name]?.mark) continue;
      const files = new Map<string, PackedFile | undefined>();
      for (const key of writings[name]?.files ?? []) files.set(key, await get(stores.files, [id, key]));
      fields[name] = unpack(upgrade((await get(stores.fields, [id, name])) as StoredField), files);
    }
    const read = seen?.steps ?? 0;
    const steps = await outcome(stores.steps.getAll(IDBKeyRange.bound([id, read], [id, []])) as IDBRequest<Step[]>);
    return { ...withHistory(fields, steps), seen: { writings, steps: read + steps.length } };
  });
}

/** Replaces some fields and adds some steps, and gives the fields' writings. Nothing, if the project has been deleted. */
export async function writeProject(id: string, news: { isNew: boolean; fields: Partial<Fields>; steps: Step[] }) {
  const packing = Object.entries(news.fields).map(async ([name, value]) => ({ name, ...(await pack(value)) }));
  const packed = await Promise.all(packing);
  return transact("readwrite", async ({ entries, fields, files, steps }) => {
    const entry = await get<Entry>(entries, id);
    if (!entry && !news.isNew) return undefined;
    const written: Seen["writings"] = {};
    const held = new Set(await namesIn(files, id));
    for (const field of packed) {
      written[field.name] = { mark: newId(), files: [...field.files.keys()] };
      fields.put([field.name, field.value, FORMAT], [id, field.name]);
      for (const [key, file] of field.files) if (!held.has(key)) files.put(file, [id, key]);
    }
    const writings = { ...entry?.writings, ...written };
    const used = new Set(Object.values(writings).flatMap((writing) => writing?.files ?? []));
    for (const key of held) if (!used.has(key)) files.delete([id, key]);
    const count = await outcome(steps.count(allOf(id)));
    news.steps.forEach((step, index) => steps.add(step, [id, count + index]));
    entries.put({ id, name: news.fields.name ?? entry?.name ?? "", savedAt: Date.now(), writings } satisfies Entry);
    return written;
  });
}

export function deleteProject(id: string): Promise<void> {
  return transact("readwrite", ({ entries, ...others }) => {
    entries.delete(id);
    for (const store of Object.values(others)) store.delete(allOf(id));
  });
}
