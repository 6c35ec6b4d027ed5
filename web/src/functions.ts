// What needs no dictionary.
import { ask } from "./ask.js";
import { optionsFor } from "./options.js";
import { linesOf } from "./setting.js";
import type {
  LeetCodeOptions,
  LeetCodeProblem,
  PackFormat,
  Puzzle,
  SheetOptions,
} from "./types.js";
import { exact, texts } from "./values.js";

export { judge } from "./judge.js";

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

/** Reads the first case of a problem as LeetCode shows it. */
export function parseLeetCode(text: string): LeetCodeProblem {
  return ask("parse_leetcode", { text });
}

/** The answer to each pasted case. Default: problem 127, or 433 for genes. */
export function leetCode(text: string, options?: LeetCodeOptions): (number | string[][])[] {
  const lines = ask<string>("leetcode", { ...optionsFor(options, "leetcode"), text });
  return JSON.parse(`[${lines.trim().replaceAll("\n", ",")}]`) as (number | string[][])[];
}

/** The test cases that `wordladder leetcode --random` prints. */
export function randomLeetCode(
  count: number,
  options?: LeetCodeOptions & { seed?: number | bigint },
): LeetCodeProblem[] {
  return ask("random_leetcode", {
    ...optionsFor(options, "random_leetcode"),
    count,
    seed: exact("seed", options?.seed),
  });
}

/** The built-in themes, each as it follows "builtin:". */
export function themeNames(): string[] {
  return ask("theme_names");
}

/**
 * The text that `wordladder generate` or `print` gives for these puzzles. For a book, give a Map
 * from the heading of each section to its puzzles.
 */
export function formatPack(
  puzzles: Iterable<Puzzle> | Map<string, Iterable<Puzzle>>,
  format?: PackFormat,
  sheet?: SheetOptions,
): string {
  const sections = puzzles instanceof Map ? puzzles : new Map([["", puzzles]]);
  return ask("format_pack", {
    ...optionsFor(sheet, "format_pack"),
    sections: [...sections].map(([title, some]) => ({ title, puzzles: linesOf(some) })),
    format,
  });
}
