// The word lists: the editions of English, and the user's own.
import type { Dictionary, FileOptions, Puzzle, WordLadderError } from "wordladder";
import { spellOption, wordladder } from "./engine.js";

export type ListOptions = FileOptions & { letters?: string };

export interface ListSummary {
  id: string;
  /** The first release's, which does not tell two readings of one file apart. */
  firstId: string;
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
  const edition = editions.get(name) ?? new wordladder.Dictionary(name, { spellOption });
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
export function fingerprint(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5) >>> 0;
}

function summaryOf(list: Dictionary, bytes: ArrayBuffer, options: ListOptions): ListSummary {
  const { size } = list;
  const words = size < 1e5 ? list.words() : list.words({ length: 5 });
  // Letters beyond ASCII come first, as they show whether the encoding is right.
  const telling = words.filter((word) => /[^ -~]/.test(word)).slice(0, 6);
  const firstId = `${fingerprint(new Uint8Array(bytes))}-${size}`;
  const { column, encoding, inputFormat, letters } = options;
  return {
    id: [firstId, column, encoding, inputFormat, letters].filter(Boolean).join("-"),
    firstId,
    size,
    notes: list.notes,
    sample: [...new Set([...telling, ...words.slice(0, 12)])].slice(0, 12),
    useless: size < 100 && list.stats().edges === 0,
  };
}

// The reader names a table's columns, or a JSON file's lists, when it cannot choose among them.
function columnsIn(message: string): Trial["columns"] {
  const numbered = [...message.matchAll(/(\d+) \("(.*?)"\)/g)];
  const named = [...(/; pick (".*") with/.exec(message)?.[1] ?? "").matchAll(/"(.*?)"/g)];
  return [
    ...numbered.map(([, , top = ""]): [string, string] => [top, `Headed “${top}”`]),
    ...numbered.map(([, number = ""]): [string, string] => [
      number,
      `Column ${number}, with no heading`,
    ]),
    ...named.map(([, name = ""]): [string, string] => [name, name]),
  ];
}

function columnsOf(bytes: ArrayBuffer, options: ListOptions): Trial["columns"] {
  for (const column of [undefined, "no such column"]) {
    try {
      wordladder.Dictionary.read(bytes, { ...options, column, spellOption }).dispose();
    } catch (error) {
      return columnsIn((error as Error).message);
    }
  }
  return [];
}

export const calls = {
  /** Reads a file, but leaves the current list in place. */
  tryFile(bytes: ArrayBuffer, options: ListOptions): Trial {
    tried?.dispose();
    tried = undefined;
    try {
      tried = wordladder.Dictionary.read(bytes, { ...options, spellOption });
      const summary = summaryOf(tried, bytes, options);
      const hasColumns = options.column ?? summary.notes.some((note) => /column|cells/i.test(note));
      return { summary, columns: hasColumns ? columnsOf(bytes, options) : [] };
    } catch (error) {
      const { message, code, options: named = [] } = error as WordLadderError;
      const needs = code === "bad_encoding" ? "encoding" : code === "ambiguous" ? named[0] : "";
      return { error: message, needs, columns: columnsIn(message) };
    }
  },

  /** The file that was last tried, or else English. */
  useList(triedOne: boolean): void {
    own?.dispose();
    own = triedOne ? tried : undefined;
    if (triedOne) tried = undefined;
  },
};
