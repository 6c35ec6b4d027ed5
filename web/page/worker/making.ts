// For Make.
import type {
  Dictionary,
  GenerateOptions,
  Move,
  PackFormat,
  Puzzle,
  SheetOptions,
  Style,
  WordLadderError,
} from "wordladder";
import { usesEnglish } from "../game-file.js";
import { needsClues } from "../styles.js";
import { messageOf } from "../words.js";
import { need, spellOption, wordladder } from "./engine.js";
import { game } from "./game.js";
import { listFor, under } from "./lists.js";
import { download } from "./wasm.js";

/** Where the ends come from. One of `theme`, `pairs`, `classWords` and `chain` at most is set. */
export interface Recipe extends Pick<GenerateOptions, "length" | "par" | "chain" | "focus"> {
  theme?: string;
  pairs?: string;
  classWords?: string[];
  /** Whether every rung must be a class word, and not only the ends. */
  onlyClassWords?: boolean;
  rules?: { moves?: Move[]; letters?: string; taught?: string };
  isOwn: boolean;
}

export interface Batch {
  puzzles: Puzzle[];
  notes: string[];
}

const hasClues = (isOwn: boolean): boolean => !isOwn && usesEnglish(game.file);

// As many as there are, with an end twice only if that gives more.
function gather(list: Dictionary, options: GenerateOptions): Batch {
  let batch: Batch = { puzzles: [], notes: [] };
  for (const reuseEnds of [false, true]) {
    const notes: string[] = [];
    try {
      const onNote = (note: string): number => notes.push(note);
      return { puzzles: list.generate({ ...options, reuseEnds, onNote }), notes };
    } catch (error) {
      if (!(error instanceof wordladder.ShortfallError)) throw error;
      batch = { puzzles: error.puzzles, notes };
    }
  }
  return batch;
}

export const { themeNames } = wordladder;

export function formatPack(puzzles: Puzzle[], format: PackFormat, sheet?: SheetOptions): string {
  try {
    return wordladder.formatPack(puzzles, format, sheet);
  } catch (error) {
    // It has no dictionary to name the page's controls for it.
    const message = messageOf(error).replace(
      /`(\w+)`/g,
      (_, name: string) => spellOption(name, "") ?? name,
    );
    throw new Error(message, { cause: error });
  }
}

/** Each stage, in the order of teaching, with the spellings that it adds. */
export async function stages(): Promise<Map<string, string[]>> {
  const rows = (await (await download("english/spellings.txt")).text()).trim().split("\n").slice(1);
  const found = new Map<string, string[]>();
  for (const [spelling = "", , stage = "-"] of rows.map((row) => row.split("\t")))
    if (stage !== "-") found.set(stage, [...(found.get(stage) ?? []), spelling]);
  return found;
}

export function wordsIn(typed: string): string[] {
  const list = wordladder.Dictionary.read(typed, { inputFormat: "words" });
  const words = list.words();
  list.dispose();
  return words;
}

/** With no pair of those in `exclude`. They are fit for the style, but not yet in it. */
export function choose(
  recipe: Recipe,
  style: Style,
  count: number,
  seed: number,
  exclude: Puzzle[],
): Batch {
  const { theme, pairs, classWords, onlyClassWords, length, par, chain, focus, isOwn } = recipe;
  const list = under(listFor(isOwn), {
    ...recipe.rules,
    common: onlyClassWords ? classWords : undefined,
  });
  if (pairs !== undefined) return gather(list, { pairs: { name: "your pairs", content: pairs } });
  const options = { length, par, chain, focus, count, seed, exclude };
  if (classWords) {
    const { puzzles, notes } = gather(list, {
      ...options,
      theme: { name: "your words", items: classWords },
    });
    return { puzzles: puzzles.map((puzzle) => ({ ...puzzle, theme: undefined })), notes };
  }
  const isClued = needsClues(style) && hasClues(isOwn);
  if (isClued) need("clues");
  return gather(list, {
    ...options,
    theme: theme ? `builtin:${theme}` : [],
    style: isClued ? "clued" : "plain",
  });
}

/** The same ladders in a style. A word that has no clue gets a blank one, to be filled in. */
export function restyle(puzzles: Puzzle[], style: Style, isOwn: boolean): Puzzle[] {
  if (puzzles.length === 0) return [];
  if (style !== "plain" && style !== "reveal" && hasClues(isOwn)) need("clues");
  return listFor(isOwn).restyle(puzzles, { style });
}

/** On the user's list if they have one, unless it was made on English. Nothing if it needs an encoding. */
export function readPack(
  name: string,
  bytes: ArrayBuffer,
  hasOwn: boolean,
  encoding?: string,
): (Batch & { isOwn: boolean }) | undefined {
  const isOwn =
    hasOwn && !new TextDecoder().decode(bytes).replaceAll("\0", "").includes("builtin:english");
  if (hasClues(isOwn)) need("clues");
  const notes: string[] = [];
  const onNote = (note: string): number => notes.push(note);
  try {
    return {
      puzzles: listFor(isOwn).readPuzzles(bytes, { name, encoding, draft: true, onNote }),
      notes,
      isOwn,
    };
  } catch (error) {
    if ((error as WordLadderError).code === "bad_encoding") return undefined;
    throw error;
  }
}
