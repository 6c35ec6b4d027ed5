// The word lists: the editions of English, and the user's own.
import type { BuiltIn, Choice, Dictionary, FileOptions, Puzzle, WordLadderError } from "wordladder";
import { spellOption, wordladder } from "./engine.js";

export type ListOptions = FileOptions & { letters?: string; affixes?: ArrayBuffer };

export interface ListSummary {
  id: string;
  /** Of the file alone, however it is read. It serves a saved list that has no id. */
  fileId: string;
  size: number;
  notes: readonly string[];
  sample: string[];
  /** Whether no word is a step from another, as in a page that was saved by mistake. */
  useless: boolean;
}

export interface Trial {
  summary?: ListSummary;
  error?: string;
  /** The option that would mend the error. */
  needs?: string;
  columns: [value: string, label: string][];
}

export interface Rung {
  word: string;
  letters: string[];
  changed: number[];
  flag: "" | "uncommon" | "offensive" | "not in the list";
  hidden?: boolean;
}

const editions = new Map<string, Dictionary>();
let own: Dictionary | undefined;
let tried: Dictionary | undefined;

export const newestEdition = "builtin:english-3";

export function english(name: Puzzle["list"] = newestEdition): Dictionary {
  // Only the list that names no edition has the daily puzzles.
  const words = name === newestEdition ? undefined : (name as BuiltIn);
  const edition = editions.get(name) ?? new wordladder.Dictionary(words, { spellOption });
  editions.set(name, edition);
  return edition;
}

export const currentList = (): Dictionary => own ?? english();

export const listFor = (isOwn: boolean, edition?: Puzzle["list"]): Dictionary =>
  isOwn ? currentList() : english(edition);

/** A puzzle stays on the edition that it was set on. One that names none is from the first. */
export function listOf({ list = "builtin:english-1" }: Puzzle, isOwn: boolean): Dictionary {
  return listFor(isOwn, list);
}

export function flagOf(list: Dictionary, word: string): Rung["flag"] {
  if (list.isCommon(word)) return "";
  if (list.isOffensive(word)) return "offensive";
  return list.has(word) ? "uncommon" : "not in the list";
}

export function hiddenAmong(list: Dictionary, words: string[], typed: string[]): Set<string> {
  const unasked = [...new Set(words)].filter((word) => !typed.includes(word));
  return new Set(unasked.filter((word) => !list.mayVolunteer(word)));
}

export function rungsOf(list: Dictionary, ladder: string[], typed: string[] = []): Rung[] {
  const hidden = hiddenAmong(list, ladder.slice(1, -1), typed);
  return ladder.map((word, index) => ({
    word,
    letters: list.letters(word),
    changed: list.changedLetters(ladder[index - 1] ?? word, word),
    flag: flagOf(list, word),
    hidden: hidden.has(word),
  }));
}

// FNV-1a. The browser's own digests are missing from pages served over plain HTTP.
function fingerprint(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5) >>> 0;
}

function summaryOf(list: Dictionary, bytes: ArrayBuffer, options: ListOptions): ListSummary {
  const { size } = list;
  const words = size < 1e5 ? list.words() : list.words({ length: 5 });
  // Letters beyond ASCII come first, as they show whether the encoding is right.
  const telling = words.filter((word) => /[^ -~]/.test(word)).slice(0, 6);
  const fileId = `${fingerprint(new Uint8Array(bytes))}-${size}`;
  const { column, encoding, inputFormat, letters, affixes } = options;
  const affixId = affixes && fingerprint(new Uint8Array(affixes));
  return {
    id: [fileId, affixId, column, encoding, inputFormat, letters].filter(Boolean).join("-"),
    fileId,
    size,
    notes: list.notes,
    sample: [...new Set([...telling, ...words.slice(0, 12)])].slice(0, 12),
    useless: size < 100 && list.stats().edges === 0,
  };
}

// A column of a table may have a heading or none, and the reader cannot tell which.
function columnsAmong(choices: readonly Choice[]): Trial["columns"] {
  const columns = choices.filter(({ option }) => option === "column");
  const numbered = columns.filter(({ value }) => Number(value) > 0);
  if (numbered.length === 0) return columns.map(({ value }) => [value, value]);
  return [
    ...numbered.map(({ example }): [string, string] => [example, `Headed “${example}”`]),
    ...numbered.map(({ value }): [string, string] => [value, `Column ${value}, with no heading`]),
  ];
}

// Asked for a column that is not there, the reader offers those that are.
function columnsOf(bytes: ArrayBuffer, options: ListOptions): Trial["columns"] {
  try {
    wordladder.Dictionary.read(bytes, { ...options, column: "no such column" }).dispose();
    return [];
  } catch (error) {
    const { choices } = error as WordLadderError;
    return choices.length > 1 ? columnsAmong(choices) : [];
  }
}

export const calls = {
  /** Reads a file, but leaves the current list in place. */
  tryFile(bytes: ArrayBuffer, options: ListOptions): Trial {
    tried?.dispose();
    tried = undefined;
    try {
      tried = wordladder.Dictionary.read(bytes, { ...options, spellOption });
      const summary = summaryOf(tried, bytes, options);
      return { summary, columns: columnsOf(bytes, options) };
    } catch (error) {
      const { message, code, choices } = error as WordLadderError;
      const needs =
        code === "bad_encoding" ? "encoding" : code === "ambiguous" ? choices[0]?.option : "";
      return { error: message, needs, columns: columnsAmong(choices) };
    }
  },

  /** The file that was last tried, or else English. */
  useList(triedOne: boolean): void {
    own?.dispose();
    own = triedOne ? tried : undefined;
    if (triedOne) tried = undefined;
  },
};
