// Which word list is in use.
import { go, readAddress } from "../address.js";
import { ask } from "../ask.js";
import { byId, html } from "../dom.js";
import { counted, inPlainWords } from "../words.js";
import type { ListOptions, ListSummary } from "../worker/lists.js";
import { loadList, saveList, type SavedList } from "./saved-list.js";

export type OwnList = SavedList & { summary: ListSummary };

let own: OwnList | undefined;

export const ownList = (): OwnList | undefined => own;
export const usesOwnList = (): boolean => own !== undefined;

/** Tells the games of this list from those of others. */
export const listId = (): string => own?.summary.id ?? "english";

/** For an answer that may surprise someone who followed a link made with English. */
export const listNote = (): string => (own ? ` This is with your list, ${own.options.name}.` : "");

/** What an address needs so that its reader knows which list it is for. */
export function listQuery(): Record<string, string> {
  if (!own) return {};
  const { name = "", ...settings } = own.options;
  const given = Object.entries(settings).filter(([key, value]) => value && key !== "affixes");
  return {
    list: listId(),
    file: name,
    ...(given.length > 0 && { settings: JSON.stringify(Object.fromEntries(given)) }),
  };
}

/** How the sender read the list that the address is waiting for, if it is waiting. */
export function awaitedSettings(): ListOptions | undefined {
  const { query } = readAddress();
  if (!query.has("list") || query.get("list") === listId()) return undefined;
  try {
    return { ...(JSON.parse(query.get("settings") ?? "{}") as ListOptions) };
  } catch {
    return {};
  }
}

function addNote(note: string): void {
  byId("list-notes").append(html("li", {}, note));
}

/** `list` must be the file that was last tried. */
async function use(list?: OwnList): Promise<void> {
  await ask("useList", Boolean(list));
  own = list;
  byId("list-name").replaceChildren(
    "Word list: ",
    html("bdi", {}, list?.options.name ?? "built-in English"),
    list ? `, ${counted(list.summary.size, "word")}` : "",
  );
  byId("list-notes").replaceChildren();
  list?.summary.notes.map(inPlainWords).forEach(addNote);
  for (const id of ["list-reset", "list-settings"]) byId(id).hidden = !list;
}

export async function changeList(list?: OwnList): Promise<void> {
  const wasAwaited = Boolean(awaitedSettings());
  await use(list);
  const lasts = await saveList(
    list && { bytes: list.bytes, options: list.options, id: list.summary.id },
  );
  if (list && !lasts) addNote("This browser will not keep the list past a reload.");
  // Words from the old list would mean nothing now, unless the address was waiting for another.
  for (const tab of document.querySelectorAll("header nav a"))
    tab.setAttribute("href", `#${tab.id.slice(3)}`);
  const { view, query } = readAddress();
  go(view || "solve", wasAwaited || query.get("list") === listId() ? query : {}, true);
}

export async function restoreList(): Promise<void> {
  await use();
  const saved = await loadList();
  if (!saved) return;
  let { summary, error = "" } = await ask("tryFile", saved.bytes, saved.options);
  if (!summary && !saved.options.inputFormat) {
    // The user chose to keep it, so it opens even if it does not look like a word list.
    saved.options.inputFormat = "lines";
    ({ summary, error = "" } = await ask("tryFile", saved.bytes, saved.options));
  }
  if (summary) await use({ ...saved, summary: { ...summary, id: saved.id ?? summary.fileId } });
  else
    addNote(`Your saved list, ${saved.options.name}, could not be opened. ${inPlainWords(error)}`);
}
