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
import { need, wordladder } from "./engine.js";
import { english, listFor, listOf, newestEdition, rungsOf, type Rung } from "./lists.js";
import { restyle, type Clues } from "./making.js";

export type Order = { isOwn: boolean } & (
  | { lengths: number[]; par: [number, number]; seed: number }
  | { day: string; style: Style }
  | { from: string; to: string; style: Style; theme?: string; via?: string[]; clues?: Clues }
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
  if ("day" in order) {
    const plain = listFor(order.isOwn).daily(order.day);
    return (await restyle([plain], order.style, [], order.isOwn))[0] ?? plain;
  }
  const { from, to, via, theme, isOwn } = order;
  const given = via && [from, ...via, to];
  // A link names no edition, so it is on the newest that leaves its ladder at par.
  const editions = [newestEdition, "builtin:english-2"] as const;
  const suits = (name: Puzzle["list"]): boolean =>
    !isOwn && !!given && isAtPar(english(name), given);
  const edition = editions.find(suits) ?? newestEdition;
  const plain = { ...between(listFor(isOwn, edition), from, to, given), theme };
  const [styled = plain] = await restyle([plain], order.style, order.clues ?? [], isOwn);
  return styled.clues?.includes("") ? plain : styled;
}

function withGame<Result>(saved: Saved, isOwn: boolean, work: (game: Game) => Result): Result {
  const game = listOf(saved.puzzle, isOwn).game(saved);
  try {
    return work(game);
  } finally {
    game.dispose();
  }
}

// A hint can do without them.
const wantClues = (isOwn: boolean): Promise<void> | undefined =>
  isOwn ? undefined : need("clues").catch(() => undefined);

export async function picture(saved: Saved, isOwn: boolean): Promise<Picture> {
  const statusNow = (): GameStatus => withGame(saved, isOwn, (game) => game.status());
  if (statusNow().shownHint) await wantClues(isOwn);
  const status = statusNow();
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
export async function act(
  saved: Saved,
  isOwn: boolean,
  action: Action,
): Promise<[GameState, solved: boolean] | undefined> {
  if (action === "hint") await wantClues(isOwn);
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
