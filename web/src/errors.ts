import type { Choice, ErrorCode, OptionSpeller, Puzzle } from "./types.js";

/** Bad input, with the library's own message. */
export class WordLadderError extends Error {
  override name = "WordLadderError";
  readonly code: ErrorCode = "bad_argument";
  /** The options that the message names. */
  readonly options: readonly string[] = [];
  /** The readings to choose from, where the input allows several. */
  readonly choices: readonly Choice[] = [];
  /** Where the fault lies, if it came from a file. */
  readonly file: string | null = null;
  readonly line: number | null = null;
}

/** The list cannot supply the puzzles asked for. `puzzles` holds those that were found. */
export class ShortfallError extends WordLadderError {
  override name = "ShortfallError";
  override readonly code = "shortfall";
  constructor(
    message: string,
    readonly puzzles: Puzzle[],
    /** Why any of your own pairs could not be set. */
    readonly notes: string[] = [],
  ) {
    super(message);
  }
}

export const camelCase = (name: string): string =>
  name.replace(/_(.)/g, (_, next: string) => next.toUpperCase());

const asInCode: OptionSpeller = (option, value) => {
  if (option === "words") return undefined; // They are a dictionary's source here, and no option.
  return value ? `\`${option}: "${value}"\`` : `\`${option}\``;
};

export function speller(
  spell: OptionSpeller = asInCode,
): (option: string, value: string) => string {
  return (option, value) => spell(camelCase(option), value) ?? "";
}

/** Throws the error that the engine returned in place of a value. */
export function unwrap<Value>(result: Value | Error): Value {
  if (!(result instanceof Error)) return result;
  if (result instanceof TypeError) throw result;
  if (result instanceof RangeError) {
    const message = "out of memory: the engine has 2 GiB; dispose of dictionaries, or use less";
    throw Object.assign(new WordLadderError(message), { code: "limit" });
  }
  const { message, code, file, line, options, choices } = result as WordLadderError;
  throw Object.assign(new WordLadderError(message), {
    code,
    file,
    line,
    options: options.map(camelCase),
    choices: choices.map((choice) => ({ ...choice, option: camelCase(choice.option) })),
  });
}
