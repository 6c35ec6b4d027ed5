// The package without any built-in data. Each entry supplies some, and the page fetches its own.
import { ask } from "./ask.js";
import { Dictionary } from "./dictionary.js";
import { ShortfallError, unwrap, WordLadderError } from "./errors.js";
import * as functions from "./functions.js";
import { Game } from "./game.js";
import { engine, startEngine, type Instantiate } from "./load.js";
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

export function supply(parts: Record<string, string>): void {
  for (const [name, text] of Object.entries(parts)) unwrap(engine.supply(name, text));
}

/** The part that a call has lacked since this was last asked; empty if none has. */
export const missingPart = (): string => engine.missing();

export async function loadCore(wasm?: Wasm | Instantiate): Promise<WordLadder> {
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
