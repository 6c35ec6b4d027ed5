// One key for each game, so that a tab writes only the game that it shows.
import { load } from "../storage.js";
import type { Saved } from "../worker/playing.js";

/** It holds its whole puzzle, so a game in progress outlives a change to the generator. */
export interface Game extends Saved {
  hints: number;
  /** The player's date. Without it, a game counts as solved on its own day. */
  solvedOn?: string;
}

function isLadder(value: unknown): value is string[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === "string")
  );
}

export function isGame(game: Partial<Game> | undefined): game is Game {
  const { puzzle, ladder, hints } = game ?? {};
  const isWhole = isLadder(ladder) && isLadder(puzzle?.solution) && ladder[0] === puzzle.from;
  return isWhole && typeof hints === "number";
}

export const isBegun = (game: Game): boolean => game.ladder.length > 1 || game.hints > 0;

export function loadGame(key: string): Game | undefined {
  const game = load<Game>(key);
  return isGame(game) ? game : undefined;
}
