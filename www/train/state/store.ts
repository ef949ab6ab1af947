// Projects in IndexedDB. Each field is a record of its own, so a correction does not write the files again.

import { FORMAT, type StoredField, upgrade } from "./migrate";
import type { Project } from "./project";

/** What the list of saved work shows. */
export interface Entry {
  id: string;
  name: string;
  /** Counts the saves. A tab that holds an older one may not write. */
  revision: number;
  savedAt: number;
}

const PATIENCE_MS = 5000;

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the request failed"));
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("tagfall", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("entries", { keyPath: "id" });
    request.result.createObjectStore("fields");
  };
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("it does not answer")));
  return Promise.race([outcome(request), timeout]);
}

/** Runs one transaction, and settles when it has been committed. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (entries: IDBObjectStore, fields: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result> {
  const database = await openDatabase();
  const transaction = database.transaction(["entries", "fields"], mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was undone"));
  });
  const attempt = async () => {
    try {
      return await work(transaction.objectStore("entries"), transaction.objectStore("fields"));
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

const fieldsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);
const entryOf = (entries: IDBObjectStore, id: string) => outcome(entries.get(id) as IDBRequest<Entry | undefined>);

export async function listProjects(): Promise<Entry[]> {
  const all = await transact("readonly", (entries) => outcome(entries.getAll() as IDBRequest<Entry[]>));
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export function loadProject(id: string): Promise<{ entry: Entry; fields: Partial<Project> } | undefined> {
  return transact("readonly", async (entries, fields) => {
    const entry = await entryOf(entries, id);
    const stored = await outcome(fields.getAll(fieldsOf(id)) as IDBRequest<StoredField[]>);
    return entry && { entry, fields: Object.fromEntries(stored.map(upgrade)) };
  });
}

/** Saves the revision after the stored one. If another tab has saved or deleted the project since, it says no. */
export function saveProject(entry: Entry, changes: Partial<Project>): Promise<boolean> {
  return transact("readwrite", async (entries, fields) => {
    const stored = await entryOf(entries, entry.id);
    if ((stored?.revision ?? 0) !== entry.revision - 1) return false;
    entries.put(entry);
    for (const [name, value] of Object.entries(changes)) fields.put([name, value, FORMAT], [entry.id, name]);
    return true;
  });
}

export function deleteProject(id: string): Promise<void> {
  return transact("readwrite", (entries, fields) => {
    entries.delete(id);
    fields.delete(fieldsOf(id));
  });
}
