// The game that this copy of the page is.
import { ourGame, readGameFile, type GameFile } from "./game-file.js";
import { messageOf } from "./words.js";

const [read] = await Promise.allSettled([readGameFile()]);

export const site: GameFile = read.status === "fulfilled" ? read.value : ourGame;
export const siteFault = read.status === "rejected" ? `game.json: ${messageOf(read.reason)}` : "";

const hasOurPuzzles = site.pack === ourGame.pack && !(site.words ?? site.common ?? site.letters);
export const isOurGame = hasOurPuzzles && site.title === ourGame.title;

const folder = new URL(".", location.href).pathname;

// Our game keeps its storage if it is given another title where it stands.
function isOursRetitled(): boolean {
  const mark = `wordladder at ${folder}`;
  try {
    if (isOurGame && !siteFault) localStorage.setItem(mark, "");
    return hasOurPuzzles && localStorage.getItem(mark) !== null;
  } catch {
    return false;
  }
}

/** Games on one host share its storage, so each goes by its folder. */
export const storageName = isOursRetitled() || isOurGame ? "wordladder" : `wordladder(${folder})`;
