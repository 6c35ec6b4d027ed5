// The entry that loads on request, for where a top-level await is in the way.
import { ask } from "./ask.js";
import { Dictionary } from "./dictionary.js";
import { ShortfallError, WordLadderError } from "./errors.js";
import * as functions from "./functions.js";
import { startEngine } from "./load.js";
import type { Move, Wasm } from "./types.js";

export type * from "./types.js";
export type { Dictionary, ShortfallError, WordLadderError };

/** All that the main entry exports. */
export type WordLadder = typeof functions & {
  Dictionary: typeof Dictionary;
  ShortfallError: typeof ShortfallError;
  WordLadderError: typeof WordLadderError;
  version: string;
  unicodeVersion: string;
  /** Every move, with what a player does to make it, such as "change one letter". */
  knownMoves: ReadonlyMap<Move, string>;
};

/** Loads the engine, once. By default `wasm` is the engine.wasm beside this module. */
export async function load(wasm?: Wasm): Promise<WordLadder> {
  await startEngine(wasm);
  return {
    ...functions,
    Dictionary,
    ShortfallError,
    WordLadderError,
    version: ask("version"),
    unicodeVersion: ask("unicode_version"),
    knownMoves: ask("known_moves"),
  };
}
