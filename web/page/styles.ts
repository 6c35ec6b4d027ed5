import type { Puzzle, Style } from "wordladder";

export type Clues = [word: string, clue: string][];

/** A puzzle that an earlier release stored tells its style only by its other keys. */
export function styleOf({ style, scrambled, clues, rungs }: Puzzle): Style {
  return style ?? (scrambled && "scramble") ?? (clues && "clued") ?? (rungs && "reveal") ?? "plain";
}

/** In the style "changes", a word may go without one. */
export const needsClues = (style: Style): boolean => style === "clued" || style === "scramble";
