// The package without its clues, themes and sounds. The page fetches what it needs.
import { ask } from "./ask.js";
import { Dictionary } from "./dictionary.js";
import { ShortfallError, unwrap, WordLadderError } from "./errors.js";
import * as functions from "./functions.js";
import { Game } from "./game.js";
import { engine, startEngine } from "./load.js";
import type { Move, Wasm } from "./types.js";

/** All that the main entry exports. */
export type WordLadder = typeof functions & {
  Dictionary: typeof Dictionary;
  Game: typeof Game;
  ShortfallError: typeof ShortfallError;
  WordLadderError: typeof WordLadderError;
  version: string;
  unicodeVersion: string;
  /** Every move, with what a player does to make it, such as "change one letter". */
  knownMoves: ReadonlyMap<Move, string>;
};

/** Takes the text of the table of that name in data/. */
export function supply(name: "clues" | "themes" | "sounds", table: string): void {
  unwrap(engine.supply(name, table));
}

export async function loadBare(wasm?: Wasm): Promise<WordLadder> {
  await startEngine(wasm);
  return {
    ...functions,
    Dictionary,
    Game,
    ShortfallError,
    WordLadderError,
    version: ask("version"),
    unicodeVersion: ask("unicode_version"),
    knownMoves: ask("known_moves"),
  };
}
