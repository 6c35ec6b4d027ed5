// The package without its clues, which are a tenth of its size. The page fetches them later.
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

/** Takes the text of data/clues.tsv. */
export function supplyClues(table: string): void {
  unwrap(engine.supplyClues(table));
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
