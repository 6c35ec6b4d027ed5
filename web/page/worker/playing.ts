// For Play.
import type { Dictionary, Puzzle, Style } from "wordladder";
import { needClues, wordladder } from "./engine.js";
import { english, listFor, listOf, newestEdition, rungsOf, type Rung } from "./lists.js";
import { restyle, type Clues } from "./making.js";

export type Order = { isOwn: boolean } & (
  | { lengths: number[]; par: [number, number]; seed: number }
  | {
      from: string;
      to: string;
      style: Style;
      theme?: string;
      via?: string[];
      clues?: Clues;
      edition?: Puzzle["list"];
    }
);

export interface Position {
  puzzle: Puzzle;
  ladder: string[];
  isOwn: boolean;
}

export interface Picture {
  played: Rung[];
  solution: Rung[];
  /** For each step played, whether it came nearer the goal. */
  nearer: boolean[];
  /** The letters of each of the puzzle's patterns. */
  patterns: string[][];
}

/** With clues or given letters, only the puzzle's own solution will do. */
const nextWord = ({ puzzle, ladder }: Position): string | undefined =>
  puzzle.clues || puzzle.rungs ? puzzle.solution[ladder.length] : undefined;

/** From the first of the lengths that has one. */
export function somePuzzle(
  list: Dictionary,
  lengths: number[],
  par: [number, number],
  seed: number,
): Puzzle | undefined {
  for (const length of lengths) {
    try {
      return list.generate({ length, par, seed })[0];
    } catch (error) {
      if (!(error instanceof wordladder.ShortfallError)) throw error;
    }
  }
  return undefined;
}

function isAtPar(list: Dictionary, ladder: string[]): boolean {
  const { valid, steps, par } = list.check(ladder);
  return valid && steps === par;
}

// Any two words that a ladder joins can be played, even if par needs a word unfit for a puzzle.
function between(list: Dictionary, from: string, to: string, given?: string[]): Puzzle {
  const best = list.solve(from, to);
  const unlisted = list.explainWord(from);
  if (unlisted || best.length === 0) throw new Error(unlisted || list.explain(best));
  if (best.length === 1) throw new Error("a puzzle needs two different words");
  const completed = (solution?: string[]): Puzzle =>
    list.readPuzzles(JSON.stringify({ from: best.from, to: best.to, solution }))[0] as Puzzle;
  try {
    return completed(given && isAtPar(list, given) ? list.check(given).ladder : undefined);
  } catch {
    return completed(best.ladder);
  }
}

export async function puzzleFor(order: Order): Promise<Puzzle> {
  if ("seed" in order) {
    const puzzle = somePuzzle(listFor(order.isOwn), order.lengths, order.par, order.seed);
    if (!puzzle) throw new Error("this list has no such puzzle; try other letters or another par");
    return puzzle;
  }
  const { from, to, via, theme, isOwn } = order;
  const given = via && [from, ...via, to];
  // A link names no edition, so it is on the newest that leaves its ladder at par.
  const editions = [newestEdition, "builtin:english-2"] as const;
  const suits = (name: Puzzle["list"]): boolean =>
    !isOwn && !!given && isAtPar(english(name), given);
  const edition = order.edition ?? editions.find(suits) ?? newestEdition;
  const plain = { ...between(listFor(isOwn, edition), from, to, given), theme };
  const [styled = plain] = await restyle([plain], order.style, order.clues ?? [], isOwn);
  return styled;
}

export function picture({ puzzle, ladder, isOwn }: Position): Picture {
  const list = listOf(puzzle, isOwn);
  const left = ladder.map((word) => list.length(word, puzzle.to));
  return {
    played: rungsOf(list, ladder, ladder),
    solution: rungsOf(list, puzzle.solution, ladder),
    nearer: left.slice(1).map((length, step) => length < (left[step] ?? 0)),
    patterns: (puzzle.rungs ?? []).map((pattern) => list.letters(pattern)),
  };
}

/** The ladder with `word` on its end. Throws if that step is wrong. */
export function extend(position: Position, word: string): string[] {
  const { puzzle, ladder, isOwn } = position;
  const check = listOf(puzzle, isOwn).check([...ladder, word]);
  const own = check.problems.filter(({ index }) => index === ladder.length);
  const fault = own.find(({ kind }) => kind === "repeated_word") ?? own[0];
  if (fault) throw new Error(fault.message);
  const wanted = nextWord(position);
  if (!wanted) return check.ladder;
  if (check.ladder.at(-1) !== wanted)
    throw new Error(`"${word.trim()}" is a word, but not the one that fits`);
  return check.ladder.length === puzzle.par ? puzzle.solution : check.ladder;
}

/** What to say after one hint at this word, after two, and so on. */
export async function hints(position: Position): Promise<string[]> {
  const { puzzle, ladder, isOwn } = position;
  const list = listOf(puzzle, isOwn);
  const wanted = nextWord(position);
  const { next, clues, stepsLeft } = list.hint(ladder.at(-1) ?? "", wanted ?? puzzle.to);
  const [best] = next;
  if (!best || (best !== puzzle.to && !list.mayVolunteer(best))) return clues.slice(0, 1);
  if (ladder.includes(best)) return [`The best way on is back: undo as far as "${best}".`];
  if (best === puzzle.to) return [`1 step to go. Play "${best}".`];
  if (!isOwn) await needClues().catch(() => undefined);
  const isShown = puzzle.clues && !puzzle.scrambled;
  const clue = isShown ? "" : (puzzle.clues?.[ladder.length] ?? list.clue(best));
  const steps = wanted ? "" : `${stepsLeft} steps to go. `;
  const opening = steps + (clue ? `Clue: ${clue}${/[.?!]"?$/.test(clue) ? "" : "."} ` : "");
  return [...(clue ? [""] : []), ...clues].map((more) => (opening + more).trim());
}
