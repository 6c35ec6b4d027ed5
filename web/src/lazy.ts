// The entry that loads on request, for where a top-level await is in the way.
import { loadBare, supply, type WordLadder } from "./bare.js";
import { clues, sounds, themes } from "./tables.js";
import type { Wasm } from "./types.js";

export type { Dictionary } from "./dictionary.js";
export type { ShortfallError, WordLadderError } from "./errors.js";
export type { Game } from "./game.js";
export type * from "./types.js";
export type { WordLadder };

/** Loads the engine, once. By default `wasm` is the engine.wasm beside this module. */
export async function load(wasm?: Wasm): Promise<WordLadder> {
  const wordladder = await loadBare(wasm);
  supply("clues", clues);
  supply("themes", themes);
  supply("sounds", sounds);
  return wordladder;
}
