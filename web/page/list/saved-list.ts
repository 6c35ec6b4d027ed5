// The user's own list, in IndexedDB, which has room for a file.
import type { ListOptions } from "../worker/lists.js";

const version = 1;

export interface SavedList {
  bytes: ArrayBuffer;
  options: ListOptions;
  /** What its games are saved under. Without it, that is the id of its file. */
  id?: string;
}

function finished<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the browser's storage failed"));
  });
}

// A database from a later release refuses to open, and so is left alone.
async function inStore<Result>(
  use: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const opening = indexedDB.open("wordladder", version);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  const database = await finished(opening);
  try {
    const transaction = database.transaction("lists", "readwrite");
    const request = use(transaction.objectStore("lists"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return request.result;
  } finally {
    database.close();
  }
}

export function loadList(): Promise<SavedList | undefined> {
  return inStore((store) => store.get("current") as IDBRequest<SavedList>).catch(() => undefined);
}

/** Says whether it could. With no list, it forgets the one it has. */
export function saveList(list?: SavedList): Promise<boolean> {
  return inStore((store) => store.put(list, "current")).then(
    () => true,
    () => false,
  );
}
