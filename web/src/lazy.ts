// The entry that loads on request, for where a top-level await is in the way.
import { loadCore, supply, type WordLadder } from "./core.js";
import english from "./english.js";
import type { Wasm } from "./types.js";

export type * from "./bare.js";

/** Loads the engine, once. By default `wasm` is the engine.wasm beside this module. */
export async function load(wasm?: Wasm): Promise<WordLadder> {
  const wordladder = await loadCore(wasm);
  supply(english);
  return wordladder;
}
