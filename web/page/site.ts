// The game that this copy of the page is.
import { ourGame, readGameFile, type GameFile } from "./game-file.js";
import { messageOf } from "./words.js";

const [read] = await Promise.allSettled([readGameFile()]);

export const site: GameFile = read.status === "fulfilled" ? read.value : ourGame;
export const siteFault = read.status === "rejected" ? `game.json: ${messageOf(read.reason)}` : "";

export const isOurGame =
  site.title === ourGame.title &&
  site.pack === ourGame.pack &&
  !(site.words ?? site.common ?? site.letters);

/** Games on one host share its storage, so each goes by its folder. */
export const storageName = isOurGame
  ? "wordladder"
  : `wordladder(${new URL(".", location.href).pathname})`;
