// For Make.
import type { Dictionary, GenerateOptions, Puzzle, Style } from "wordladder";
import { isBlank } from "../words.js";
import { need, wordladder } from "./engine.js";
import { listFor } from "./lists.js";

export type Clues = [word: string, clue: string][];

/** Where the ends come from. One of `theme`, `pairs` and `classWords` at most is set. */
export interface Recipe {
  theme?: string;
  pairs?: string;
  classWords?: string[];
  /** Whether every rung must be a class word, and not only the ends. */
  onlyClassWords?: boolean;
  length?: number | [number, number];
  par?: [number, number];
  isOwn: boolean;
}

export interface Batch {
  puzzles: Puzzle[];
  notes: string[];
}

function withCommon<Result>(
  list: Dictionary,
  common: string[],
  work: (narrowed: Dictionary) => Result,
): Result {
  const narrowed = list.with({ common });
  try {
    return work(narrowed);
  } finally {
    narrowed.dispose();
  }
}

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

export async function themes(): Promise<string[]> {
  await need("themes");
  return wordladder.themeNames();
}

export function wordsIn(typed: string): string[] {
  const list = wordladder.Dictionary.read(typed, { inputFormat: "words" });
  const words = list.words();
  list.dispose();
  return words;
}

/** Plain puzzles, with no pair of those in `exclude`. */
export async function choose(
  recipe: Recipe,
  count: number,
  seed: number,
  exclude: Puzzle[],
): Promise<Batch> {
  const { theme, pairs, classWords, length, par } = recipe;
  if (theme) await need("themes");
  const list = listFor(recipe.isOwn);
  if (pairs !== undefined) return gather(list, { pairs: { name: "your pairs", content: pairs } });
  const options = { length, par, count, seed, exclude };
  if (!classWords) return gather(list, { ...options, theme: theme ? `builtin:${theme}` : [] });
  const themed = { ...options, theme: { name: "your words", items: classWords } };
  const { puzzles, notes } = recipe.onlyClassWords
    ? withCommon(list, classWords, (narrowed) => gather(narrowed, themed))
    : gather(list, themed);
  return { puzzles: puzzles.map((puzzle) => ({ ...puzzle, theme: undefined })), notes };
}

/** The same ladders in a style. A word that has no clue gets a blank one, to be filled in. */
export async function restyle(
  puzzles: Puzzle[],
  style: Style,
  own: Clues,
  isOwn: boolean,
): Promise<Puzzle[]> {
  if (style === "plain" || puzzles.length === 0) return puzzles;
  if (!isOwn) await need("clues");
  const edits = [...new Map(own)].filter(([, clue]) => !isBlank(clue));
  const clues = style === "reveal" || edits.length === 0 ? undefined : edits;
  return listFor(isOwn).restyle(puzzles, { style, clues });
}

export const formatPack = wordladder.formatPack;
