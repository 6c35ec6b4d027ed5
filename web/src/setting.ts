// A setter's themes, pairs, packs, puzzles and clues, as the engine takes them.
import type { BuiltIn, GenerateOptions, Puzzle, SetterFile, Theme } from "./types.js";
import { isBuiltIn, markedBytes } from "./values.js";

const isFile = (given: unknown): given is SetterFile =>
  typeof given === "object" && given !== null && "content" in given;

function fileInput({ content, name }: SetterFile, otherwise: string): object {
  return { name: name ?? otherwise, content: markedBytes(content) };
}

function inputOf(name: string, given: BuiltIn | SetterFile | Iterable<unknown>): object {
  if (isBuiltIn(given)) return { name: given };
  if (isFile(given)) return fileInput(given, name);
  if (typeof given === "string")
    throw new TypeError(`${name} must be a name that starts with "builtin:", or { content }`);
  return { name, rows: [...given] };
}

function themeInput(theme: Theme): object {
  const listed = typeof theme === "object" && "items" in theme;
  return listed ? inputOf(theme.name, theme.items) : inputOf("theme", theme);
}

function packInputs(given: NonNullable<GenerateOptions["exclude"]>): object[] {
  const items = isFile(given) ? [given] : [...given];
  const rows = items.flatMap((item) => (isFile(item) ? [] : [[item.from, item.to]]));
  return [...items.filter(isFile), rows].map((pack) => inputOf("exclude", pack));
}

export function settingOf(options: GenerateOptions): object {
  const { theme = [], pairs, exclude = [], clues, practice } = options;
  return {
    practice: practice && [inputOf("practice", practice)],
    theme: [theme].flat().map(themeInput),
    pairs: pairs && [inputOf("pairs", pairs)],
    exclude: packInputs(exclude),
    clues: clues && [inputOf("clues", clues)],
  };
}

// Puzzles cross as the lines of a pack, so that a key of the setter's own keeps its name.
export function linesOf(puzzles: Iterable<Puzzle>): string {
  return Array.from(puzzles, (puzzle) => {
    if (typeof puzzle?.from !== "string") throw new TypeError("expected a puzzle");
    return JSON.stringify({ ...puzzle, count: puzzle.count?.toString() }) + "\n";
  }).join("");
}

export function puzzlesIn(lines: string): Puzzle[] {
  return lines
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line) as Puzzle);
}
