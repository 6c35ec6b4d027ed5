// A player's games as a file, as a browser may erase what it stores.
import { batch, signal } from "@preact/signals";
import { address, go } from "../address.js";
import { download, type ReadFile } from "../files.js";
import { site, storageName } from "../site.js";
import { keysUnder, save } from "../storage.js";
import { counted } from "../words.js";
import { today } from "./calendar.js";
import { isGame, loadGame, type Game } from "./saved-games.js";

interface RecordFile {
  record: number;
  title: string;
  game: string;
  games: Record<string, Game>;
}

export const backupNote = signal("");

export function saveRecord(): void {
  const games = keysUnder("").flatMap((key) => {
    const game = loadGame(key);
    return game ? [[key, game] as const] : [];
  });
  const file: RecordFile = {
    record: 1,
    title: site.title,
    game: storageName,
    games: Object.fromEntries(games),
  };
  download(`${site.title} record ${today.value}.json`, "application/json", JSON.stringify(file));
}

export const isRecord = ({ bytes }: ReadFile): boolean =>
  /^\s*\{\s*"record"\s*:\s*\d/.test(new TextDecoder().decode(bytes.slice(0, 100)));

const progress = ({ puzzle, ladder }: Game): number =>
  ladder.at(-1) === puzzle.to ? Infinity : ladder.length;

function recordIn(file: ReadFile): RecordFile {
  try {
    const record = JSON.parse(new TextDecoder().decode(file.bytes)) as RecordFile;
    if (isRecord(file) && Object.values(record.games).every(isGame)) return record;
  } catch {
    // The message is the same.
  }
  throw new Error(`“${file.name}” is not a record that this page saved, or it is damaged`);
}

/** It adds to the games that are here, and never sets one back. */
export function restoreRecord(file: ReadFile): void {
  const { record, title, game, games } = recordIn(file);
  if (record > 1) throw new Error(`“${file.name}” is from a later version of this page`);
  // A game may have been renamed or moved, but hardly both.
  if (title !== site.title && game !== storageName)
    throw new Error(`“${file.name}” is the record of another game, ${title}`);
  const newer = Object.entries(games).filter(([key, stored]) => {
    const here = loadGame(key);
    return !/^make\b/.test(key) && (!here || progress(stored) > progress(here));
  });
  batch(() => newer.forEach(([key, stored]) => save(key, stored)));
  if (address.value.view !== "play") go("play");
  const kept = Object.keys(games).length - newer.length;
  backupNote.value = `Restored ${counted(newer.length, "game")}${kept > 0 ? `, and kept ${kept} that you had already` : ""}.`;
}
