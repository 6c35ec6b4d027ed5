// What bindings.cpp exports. A call that fails returns its Error; it never throws it.
import type { Check, Diagram, Hint, Solution } from "./types.js";

export interface LadderRange {
  next(): string[] | null | Error;
  delete(): void;
}

export interface Searcher {
  with(options: object): Searcher | Error;
  size(): number | Error;
  has(word: string): boolean | Error;
  isCommon(word: string): boolean | Error;
  neighbors(word: string): string[] | Error;
  length(from: string, to: string, freeEnd: boolean): number | Error;
  solve(from: string, to: string, options: object): Solution | Error;
  explain(from: string, to: string, reason: string): string | Error;
  count(from: string, to: string, freeEnd: boolean): string | Error;
  all(from: string, to: string, freeEnd: boolean, offset: string): LadderRange | Error;
  diagram(from: string, to: string, freeEnd: boolean): Diagram | Error;
  check(ladder: string | string[], freeEnd: boolean): Check | Error;
  hint(from: string, to: string, freeEnd: boolean): Hint | Error;
  generate(options: object): { lines: string; shortfall: string } | Error;
  delete(): void;
}

export interface Engine {
  versions(): { library: string; unicode: string };
  normalize(word: string): string | Error;
  letters(word: string): string[] | Error;
  changedLetters(previous: string, word: string): number[] | Error;
  ladderLength(begin: string, end: string, words: string[]): number | Error;
  english(options: object): Searcher | Error;
  fromWords(words: string[], frequencies: number[] | undefined, options: object): Searcher | Error;
  fromFile(
    bytes: Uint8Array,
    reading: object,
    options: object,
  ): { searcher: Searcher; notes: string[] } | Error;
}

export default function start(options: { wasmBinary: ArrayBuffer | Uint8Array }): Promise<Engine>;
