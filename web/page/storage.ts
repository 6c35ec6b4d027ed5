// What is kept in localStorage. Where that is full or forbidden, it lasts until a reload.
// Whatever reads it is drawn again when it changes, in this tab or another.
import { signal } from "@preact/signals";
import { storageName } from "./site.js";

const prefix = `${storageName}/`;
const unsaved = new Map<string, string>();
const changes = signal(0);

export const noteChange = (): number => (changes.value = changes.peek() + 1);
const followChanges = (): number => changes.value;
addEventListener("storage", noteChange);

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function parsed(text: string | null | undefined): { version?: number } | undefined {
  return attempt(() => JSON.parse(text ?? "null") as { version?: number } | null) ?? undefined;
}

const stored = (key: string): string | null | undefined =>
  attempt(() => localStorage.getItem(prefix + key));

export function load<Value>(key: string, version = 1): Partial<Value> | undefined {
  followChanges();
  const value = parsed(unsaved.get(key) ?? stored(key));
  return value?.version === version ? (value as Partial<Value>) : undefined;
}

let hasAskedToLast = false;

/** Safari erases the storage of a site that is not visited, unless it agrees to this. */
export function askToLast(): void {
  if (!hasAskedToLast) void navigator.storage?.persist?.().catch(() => false);
  hasAskedToLast = true;
}

/** What a later release stored is left alone. */
export function save(key: string, value: object, version = 1): void {
  const text = JSON.stringify({ ...value, version });
  const isOurs = (parsed(stored(key))?.version ?? version) <= version;
  if (isOurs && attempt(() => (localStorage.setItem(prefix + key, text), true)))
    unsaved.delete(key);
  else unsaved.set(key, text);
  askToLast();
  noteChange();
}

export function forget(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(prefix + key));
  noteChange();
}

export function isUnsaved(key: string): boolean {
  followChanges();
  return unsaved.has(key);
}

export function keysUnder(start: string): string[] {
  followChanges();
  const lasting = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return [...new Set([...lasting, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}
