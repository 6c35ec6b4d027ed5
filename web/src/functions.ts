// What needs no dictionary.
import { ask } from "./ask.js";
import type { LeetCodeProblem, PackFormat, Puzzle } from "./types.js";
import { texts } from "./values.js";

/** The number of words in a shortest ladder, or 0. `end` must be in `words`; `begin` need not. */
export function ladderLength(begin: string, end: string, words: Iterable<string>): number {
  return ask("ladder_length", { begin, end, words: texts("words", words) });
}

/** A word as the engine prints it: trimmed, NFC and lower case. */
export function normalize(word: string): string {
  return ask("normalize", { word });
}

/** The letters of a word, each of which may be several code points. */
export function letters(word: string): string[] {
  return ask("letters", { word });
}

/** The positions, from 0, of the letters of `word` that are new since `previous`. */
export function changedLetters(previous: string, word: string): number[] {
  return ask("changed_letters", { from: previous, to: word });
}

/** Reads a problem as LeetCode shows it. */
export function parseLeetCode(text: string): LeetCodeProblem {
  return ask("parse_leetcode", { text });
}

/** The text that `wordladder generate` prints for these puzzles. */
export function formatPack(puzzles: Iterable<Puzzle>, format?: PackFormat): string {
  return ask("format_pack", { puzzles: [...puzzles], format });
}
