// One puzzle of a given kind.
import type { Dictionary, Puzzle } from "wordladder";
import { counted } from "../words.js";
import { wordladder } from "./engine.js";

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

export function practicePuzzle(
  list: Dictionary,
  length: number,
  par: number,
  seed: number,
): Puzzle {
  const between = (least: number, most: number): Puzzle | undefined =>
    least <= most ? somePuzzle(list, [length], [least, most], seed) : undefined;
  const puzzle = between(par, par);
  if (puzzle) return puzzle;
  let highest = 0;
  for (let found; (found = between(highest + 1, Math.min(par - 1, 100)));) highest = found.par;
  const letters = counted(length, "letter");
  throw new Error(
    highest > 0
      ? `no puzzle of ${letters} has par ${par}. The nearest below it is par ${highest}`
      : `this list has no puzzle of ${letters} and par ${par} or less`,
  );
}
