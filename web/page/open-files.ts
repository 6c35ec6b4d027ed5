// A file that is dropped or chosen may be a player's record, a pack of puzzles or a word list.
import { ask } from "./ask.js";
import { listTrouble } from "./list/choice.js";
import { offerList } from "./list/offer.js";
import { openPack } from "./make/packs.js";
import { isRecord, restoreRecord } from "./play/backup.js";
import { site } from "./site.js";
import { inTurn } from "./tasks.js";
import { readFile, type ReadFile } from "./files.js";

/** A game with no tab but Play keeps to its own words. */
export const takesLists = site.tabs.some((tab) => tab !== "play");

export function openFiles(files: File[]): void {
  inTurn(listTrouble, async () => {
    const others: ReadFile[] = [];
    for (const file of await Promise.all(files.map(readFile))) {
      if (isRecord(file)) restoreRecord(file);
      else if (site.tabs.includes("make") && (await ask("isPack", file.bytes))) openPack(file);
      else others.push(file);
    }
    if (takesLists && others.length > 0) await offerList(others);
  });
}
