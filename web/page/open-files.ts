// A file that is dropped or chosen may be a player's record, a pack of puzzles or a word list.
import { ask } from "./ask.js";
import { listTrouble } from "./list/choice.js";
import { offerList } from "./list/offer.js";
import { openPack } from "./make/actions.js";
import { isRecord, restoreRecord } from "./play/backup.js";
import { site } from "./site.js";
import { inTurn } from "./tasks.js";
import { readFile } from "./files.js";

/** A game with no tab but Play keeps to its own words. */
export const takesLists = site.tabs.some((tab) => tab !== "play");

export function openFiles(files: File[]): void {
  inTurn(listTrouble, async () => {
    const read = await Promise.all(files.map(readFile));
    const [first] = read;
    if (!first) return;
    if (isRecord(first)) return restoreRecord(first);
    if (site.tabs.includes("make") && (await ask("isPack", first.bytes))) return openPack(first);
    if (takesLists) await offerList(read);
  });
}
