import { engine } from "./load.js";
import { text, texts, unwrap } from "./values.js";

export { Dictionary, ShortfallError } from "./dictionary.js";
export type * from "./types.js";
export { WordLadderError } from "./values.js";

export const version: string = engine.versions().library;
export const unicodeVersion: string = engine.versions().unicode;

/** The number of words in a shortest ladder, or 0. `end` must be in `words`; `begin` need not. */
export function ladderLength(begin: string, end: string, words: Iterable<string>): number {
  return unwrap(engine.ladderLength(text(begin), text(end), texts("words", words)));
}

/** A word as the engine prints it: trimmed, NFC and lower case. */
export function normalize(word: string): string {
  return unwrap(engine.normalize(text(word)));
}

/** The letters of a word, each of which may be several code points. */
export function letters(word: string): string[] {
  return unwrap(engine.letters(text(word)));
}

/** The positions, from 0, of the letters of `word` that are new since `previous`. */
export function changedLetters(previous: string, word: string): number[] {
  return unwrap(engine.changedLetters(text(previous), text(word)));
}
