// Games in localStorage, one key each, so that two tabs cannot overwrite each other's.
import type { Puzzle } from "wordladder";

const version = 1;

export interface Game {
  /** Stored whole, so a game in progress outlives a change to the generator. */
  puzzle: Puzzle;
  ladder: string[];
  hints: number;
}

function isLadder(value: unknown): boolean {
  return (
    Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === "string")
  );
}

function read(key: string): (Partial<Game> & { version?: number }) | null {
  try {
    return JSON.parse(localStorage.getItem(`wordladder/${key}`) ?? "null") as Partial<Game> | null;
  } catch {
    return null;
  }
}

export function loadGame(key: string): Game | undefined {
  const { puzzle, ladder, hints, version: found } = read(key) ?? {};
  if (found !== version || !puzzle || !ladder || typeof hints !== "number") return undefined;
  const whole = isLadder(ladder) && isLadder(puzzle.solution) && ladder[0] === puzzle.from;
  return whole ? { puzzle, ladder, hints } : undefined;
}

/** Says whether it could. What a later release stored is left alone. */
export function saveGame(key: string, game: Game): boolean {
  if ((read(key)?.version ?? version) > version) return false;
  try {
    localStorage.setItem(`wordladder/${key}`, JSON.stringify({ version, ...game }));
    return true;
  } catch {
    return false;
  }
}
