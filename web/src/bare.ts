// The entry for a program with words of its own. It has no English list, clues, themes or sounds.
import care from "./care.js";
import { loadCore, supply, type WordLadder } from "./core.js";
import type { Wasm } from "./types.js";

export type { Dictionary } from "./dictionary.js";
export type { ShortfallError, WordLadderError } from "./errors.js";
export type { Game } from "./game.js";
export type * from "./types.js";
export type { WordLadder };

/** Loads the engine, once. By default `wasm` is the engine.wasm beside this module. */
export async function load(wasm?: Wasm): Promise<WordLadder> {
  const wordladder = await loadCore(wasm);
  supply(care);
  return wordladder;
}
