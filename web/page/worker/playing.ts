// For Play.
import type {
  Dictionary,
  Game,
  GameState,
  GameStatus,
  Puzzle,
  StoredGame,
  Style,
} from "wordladder";
import { styleOf, type Clues } from "../styles.js";
import { game as site } from "./game.js";
import { listFor, listOf, newestEdition, rungsOf, type Rung } from "./lists.js";
import { restyle } from "./making.js";
import { practicePuzzle } from "./practice.js";

/** What a link holds of a puzzle, beside its ends. */
export interface Sealed {
  via: string[];
  clues: Clues;
  rules?: Partial<Puzzle>;
}

export type Order = { isOwn: boolean } & (
  | { length: number; par: number; seed: number }
  | { day: string; style: Style }
  | { from: string; to: string; style: Style; theme?: string; sealed?: Sealed }
);

export type Saved = StoredGame & { puzzle: Puzzle; ladder: string[] };
export type Action = { word: string } | "undo" | "hint";

export interface Picture extends GameStatus {
  played: Rung[];
  solution: Rung[];
  /** The letters of each of the puzzle's patterns. */
  patterns: string[][];
}

export type Outcome = Pick<GameStatus, "solved" | "guided" | "overPar">;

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

function dailyPuzzle(day: string, isOwn: boolean): Puzzle {
  const puzzle = listFor(isOwn).daily(day, isOwn ? undefined : site.pack);
  if (!isOwn && puzzle.fingerprint && !site.list)
    throw new Error(`this pack was made on ${puzzle.list}, so game.json must name it as "words"`);
  return puzzle;
}

function linkedPuzzle(from: string, to: string, isOwn: boolean, sealed?: Sealed): Puzzle {
  const solution = sealed && [from, ...sealed.via, to];
  if (sealed?.rules) {
    const record = JSON.stringify({ ...sealed.rules, from, to, solution });
    return listFor(isOwn).readPuzzles(record)[0] as Puzzle;
  }
  // It names no edition, so it is on the newest that leaves its ladder at par.
  const suits = (name: string): boolean => !!solution && isAtPar(listFor(isOwn, name), solution);
  const edition = [newestEdition, "builtin:english-2"].find(suits);
  return between(listFor(isOwn, edition), from, to, solution);
}

export function puzzleFor(order: Order): Puzzle {
  const { isOwn } = order;
  if ("seed" in order) return practicePuzzle(listFor(isOwn), order.length, order.par, order.seed);
  const sealed = "day" in order ? undefined : order.sealed;
  const given =
    "day" in order
      ? dailyPuzzle(order.day, isOwn)
      : { ...linkedPuzzle(order.from, order.to, isOwn, sealed), theme: order.theme };
  if (order.style === "plain" || styleOf(given) !== "plain") return given;
  const clues = sealed && given.solution.map((word) => new Map(sealed.clues).get(word) ?? "");
  const hasClues = order.style !== "reveal" && clues?.some(Boolean);
  const [styled = given] = restyle([hasClues ? { ...given, clues } : given], order.style, isOwn);
  return order.style !== "changes" && styled.clues?.includes("") ? given : styled;
}

function withGame<Result>(saved: Saved, isOwn: boolean, work: (game: Game) => Result): Result {
  const game = listOf(saved.puzzle, isOwn).game(saved);
  try {
    return work(game);
  } finally {
    game.dispose();
  }
}

export function picture(saved: Saved, isOwn: boolean): Picture {
  const status = withGame(saved, isOwn, (game) => game.status());
  const { puzzle } = saved;
  const list = listOf(puzzle, isOwn);
  return {
    ...status,
    played: rungsOf(list, status.ladder, status.ladder),
    solution: rungsOf(list, puzzle.solution, status.ladder),
    patterns: (puzzle.rungs ?? []).map((pattern) => list.letters(pattern)),
  };
}

/** The game after an action, and whether that solved it. Nothing if it was over already. */
export function act(
  saved: Saved,
  isOwn: boolean,
  action: Action,
): [GameState, solved: boolean] | undefined {
  return withGame(saved, isOwn, (game) => {
    if (game.solved) return undefined;
    if (typeof action === "string") game[action]();
    else {
      const { accepted, message, stepsLeft } = game.play(action.word);
      if (!accepted) throw new Error(message);
      // The board is full, so the player is spared typing the goal.
      if (stepsLeft === 1 && game.status().guided) game.play(saved.puzzle.to);
    }
    return [game.state(), game.solved];
  });
}

/** Nothing for a game that cannot be restored. */
export function outcomes(games: Saved[], isOwn: boolean): (Outcome | undefined)[] {
  return games.map((saved) => {
    try {
      return withGame({ ...saved, hintsAt: [] }, isOwn, (game) => game.status());
    } catch {
      return undefined;
    }
  });
}
