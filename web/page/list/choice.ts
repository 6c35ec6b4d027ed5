// Which word list is in use: the game's own, or the user's. The user's is kept in IndexedDB, which
// has room for a file, and so is the one that it replaced.
import { batch, computed, signal } from "@preact/signals";
import { createStore, getMany, setMany } from "idb-keyval";
import { address, go } from "../address.js";
import { ask } from "../ask.js";
import { site, siteFault, storageName } from "../site.js";
import { askToLast } from "../storage.js";
import { said, whileBusy } from "../tasks.js";
import { inPlainWords, messageOf } from "../words.js";
import type { ListOptions, ListSummary } from "../worker/lists.js";

export interface SavedList {
  bytes: ArrayBuffer;
  options: ListOptions;
  /** What its games are saved under. Without it, that is the id of its file. */
  id?: string;
}

export type OwnList = SavedList & { summary: ListSummary };

export const isReady = signal(false);
/** What is wrong with game.json, or with a file that it names. */
export const gameFault = signal(siteFault);
/** The days that the game's pack has. Empty if it has one for every day. */
export const packDates = signal<string[]>([]);
export const ownList = signal<OwnList | undefined>(undefined);
export const previousList = signal<SavedList | undefined>(undefined);
export const listTrouble = signal("");

const store = createStore(storageName, "lists");

/** Tells the games of this list from those of others. */
export const listId = computed(() => ownList.value?.summary.id ?? "english");

/** For an answer that may surprise someone who followed a link made with English. */
export const listNote = computed(() =>
  ownList.value ? ` This is with your list, ${ownList.value.options.name}.` : "",
);

/** What an address needs so that its reader knows which list it is for. */
export const listQuery = computed((): Record<string, string> => {
  if (!ownList.value) return {};
  const { name = "", ...settings } = ownList.value.options;
  const given = Object.entries(settings).filter(([key, value]) => value && key !== "affixes");
  return {
    list: listId.value,
    file: name,
    ...(given.length > 0 && { settings: JSON.stringify(Object.fromEntries(given)) }),
  };
});

/** How the sender read the list that the address is waiting for, if it is waiting. */
export const awaitedSettings = computed((): ListOptions | undefined => {
  const { query } = address.value;
  if (!query.has("list") || query.get("list") === listId.value) return undefined;
  try {
    return { ...(JSON.parse(query.get("settings") ?? "{}") as ListOptions) };
  } catch {
    return {};
  }
});

const toSave = (list?: OwnList): SavedList | undefined =>
  list && { bytes: list.bytes, options: list.options, id: list.summary.id };

/** The lists that are stored now, which another tab may have changed. */
async function storedLists(): Promise<(SavedList | undefined)[]> {
  try {
    return await getMany(["current", "previous"], store);
  } catch {
    return [];
  }
}

function areSameFile(first?: SavedList, second?: SavedList): boolean {
  if (!first || !second || first.bytes.byteLength !== second.bytes.byteLength) return false;
  const [some, others] = [new Uint8Array(first.bytes), new Uint8Array(second.bytes)];
  return some.every((byte, at) => byte === others[at]);
}

export async function replacedBy(list?: SavedList): Promise<SavedList | undefined> {
  const [current = toSave(ownList.value)] = await storedLists();
  return areSameFile(current, list) ? undefined : current;
}

/** `list` must be the file that was last tried. */
export async function changeList(list?: OwnList): Promise<void> {
  const [, earlier = previousList.value] = await storedLists();
  const previous = (await replacedBy(list)) ?? earlier;
  await ask("useList", Boolean(list));
  const { view, query } = address.value;
  const isSameFile = areSameFile(ownList.value, list);
  const wasAwaited = Boolean(awaitedSettings.value);
  batch(() => {
    previousList.value = areSameFile(previous, list) ? undefined : previous;
    ownList.value = list;
    // Words from another file would mean nothing now, but new settings keep the question.
    const question = [...query].filter(([name]) => !["list", "file", "settings"].includes(name));
    const kept = isSameFile && view !== "play" ? new URLSearchParams(question) : {};
    go(view, wasAwaited || query.get("list") === listId.value ? query : kept, true);
  });
  askToLast();
  const both: [string, unknown][] = [
    ["current", toSave(list)],
    ["previous", previousList.value],
  ];
  await setMany(both, store).catch(() => {
    throw new Error("this browser will not keep the list past a reload");
  });
}

/** The user chose to keep it, so it opens even if it does not look like a word list. */
export async function reopen(saved: SavedList): Promise<OwnList> {
  const { bytes, options } = saved;
  const { summary, error = "" } = await ask("tryFile", bytes, options);
  if (summary) return { ...saved, summary: { ...summary, id: saved.id ?? summary.fileId } };
  if (!options.inputFormat)
    return reopen({ ...saved, options: { ...options, inputFormat: "lines" } });
  throw new Error(`your saved list, ${options.name}, could not be opened. ${inPlainWords(error)}`);
}

async function restoreList(): Promise<void> {
  const [saved, previous] = await storedLists();
  previousList.value = previous;
  if (!saved) return;
  const list = await reopen(saved);
  await ask("useList", true);
  ownList.value = list;
}

export function openLists(): Promise<void> {
  const open = async (): Promise<void> => {
    if (siteFault) return;
    packDates.value = await ask("openGame", site);
    await restoreList().catch((error: unknown) => (listTrouble.value = said(error)));
    isReady.value = true;
  };
  const fail = (error: unknown): void => void (gameFault.value = said(error) && messageOf(error));
  return whileBusy(open().catch(fail));
}
