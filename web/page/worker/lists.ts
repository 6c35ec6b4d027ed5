// The word lists: the game's, which may be the editions of English, and the user's own.
import type {
  BuiltIn,
  Choice,
  Dictionary,
  DictionaryOptions,
  FileOptions,
  Puzzle,
  WordLadderError,
} from "wordladder";
import { need, spellOption, wordladder } from "./engine.js";
import { game } from "./game.js";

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
let ruled: { list: Dictionary; rules: string; made: Dictionary }[] = [];
let own: Dictionary | undefined;
let tried: Dictionary | undefined;

export const newestEdition = "builtin:english-3";

function gameList(name: Puzzle["list"] = newestEdition): Dictionary {
  if (game.list) return game.list;
  // Only the list that names no edition holds each puzzle of a pack to its own.
  const words =
    name === newestEdition || !name.startsWith("builtin:") ? undefined : (name as BuiltIn);
  const edition = editions.get(name) ?? new wordladder.Dictionary(words, game.rules);
  editions.set(name, edition);
  return edition;
}

export const currentList = (): Dictionary => own ?? gameList();
export const isEnglish = (): boolean => !own && !game.list;

export const listFor = (isOwn: boolean, edition?: Puzzle["list"]): Dictionary =>
  isOwn ? currentList() : gameList(edition);

/** The last few are kept, as linking a large list takes a while. */
export function under(list: Dictionary, options: DictionaryOptions): Dictionary {
  const rules = JSON.stringify(options);
  if (rules === "{}") return list;
  const known = ruled.find((each) => each.list === list && each.rules === rules);
  const used = known ?? { list, rules, made: list.with(JSON.parse(rules) as DictionaryOptions) };
  ruled = [used, ...ruled.filter((each) => each !== used)];
  for (const { made } of ruled.splice(3)) made.dispose();
  return used.made;
}

/** A puzzle stays on the edition that it was set on. One that names none is from the first. */
export function listOf(
  { list = "builtin:english-1", letters, taught }: Puzzle,
  isOwn: boolean,
): Dictionary {
  return under(listFor(isOwn, list), letters === "sounds" ? { letters, taught } : {});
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
function choicesIn(bytes: ArrayBuffer, options: ListOptions): readonly Choice[] {
  try {
    wordladder.Dictionary.read(bytes, { ...options, column: "no such column" }).dispose();
    return [];
  } catch (error) {
    const { choices } = error as WordLadderError;
    return choices.length > 1 ? choices : [];
  }
}

export const calls = {
  isPack(bytes: ArrayBuffer): boolean {
    // Only the headings matter, so any encoding that takes every byte will do.
    const choices = [undefined, "windows-1252"].flatMap((encoding) =>
      choicesIn(bytes, { encoding, maxBytes: 2 ** 24 }),
    );
    const names = choices.flatMap(({ value, example }) =>
      [value, example].map((name) => name.toLowerCase()),
    );
    return names.includes("from") && names.includes("to");
  },

  /** Reads a file, but leaves the current list in place. */
  tryFile(bytes: ArrayBuffer, options: ListOptions): Trial {
    need("care");
    tried?.dispose();
    tried = undefined;
    try {
      tried = wordladder.Dictionary.read(bytes, { ...options, spellOption });
      const summary = summaryOf(tried, bytes, options);
      return { summary, columns: columnsAmong(choicesIn(bytes, options)) };
    } catch (error) {
      const { message, code, choices } = error as WordLadderError;
      const needs =
        code === "bad_encoding" ? "encoding" : code === "ambiguous" ? choices[0]?.option : "";
      return { error: message, needs, columns: columnsAmong(choices) };
    }
  },

  /** The file that was last tried, or else the game's. */
  useList(triedOne: boolean): void {
    for (const { made } of ruled.splice(0)) made.dispose();
    own?.dispose();
    own = triedOne ? tried : undefined;
    if (triedOne) tried = undefined;
  },
};
