// One key for each game, so that a tab writes only the game that it shows.
import type { Puzzle } from "wordladder";
import { load } from "../storage.js";

export interface Game {
  /** Stored whole, so a game in progress outlives a change to the generator. */
  puzzle: Puzzle;
  ladder: string[];
  hints: number;
  /** For each word that the player has stood on, how many hints were taken there. */
  hintsAt?: [word: string, count: number][];
  /** The player's date. Without it, a game counts as solved on its own day. */
  solvedOn?: string;
}

export const isWon = ({ ladder, puzzle }: Game): boolean => ladder.at(-1) === puzzle.to;
export const overPar = ({ ladder, puzzle }: Game): number => ladder.length - 1 - puzzle.par;

function isLadder(value: unknown): value is string[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === "string")
  );
}

export function loadGame(key: string): Game | undefined {
  const game = load<Game>(key) ?? {};
  const { puzzle, ladder, hints } = game;
  const whole = isLadder(ladder) && isLadder(puzzle?.solution) && ladder[0] === puzzle.from;
  return whole && typeof hints === "number" ? (game as Game) : undefined;
}
