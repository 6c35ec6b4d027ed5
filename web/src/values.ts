// Checks on the values that cross into the engine, which would coerce them in silence.

/** Bad input, with the library's own message. */
export class WordLadderError extends Error {
  override name = "WordLadderError";
}

export function unwrap<Value>(result: Value | Error): Value {
  if (result instanceof Error) throw new WordLadderError(result.message);
  return result;
}

export function text(value: string): string {
  if (typeof value !== "string") throw new TypeError(`expected a string, not ${typeof value}`);
  if (/\p{Surrogate}/u.test(value)) {
    throw new WordLadderError("the text holds half of a surrogate pair, so it is not Unicode");
  }
  return value;
}

export function texts(name: string, words: Iterable<string>): string[] {
  if (typeof words === "string" || ArrayBuffer.isView(words)) {
    throw new TypeError(`${name} must be an iterable of words; for a file, use Dictionary.read`);
  }
  return [...words].map(text);
}

export function whole(name: string, value: number, least: number): number {
  if (!Number.isInteger(value) || value < least || value >= 2 ** 32) {
    throw new WordLadderError(`${name} must be a whole number from ${least} to ${2 ** 32 - 1}`);
  }
  return value;
}

/** In decimal, which carries any size. */
export function digits(name: string, value: number | bigint, bits = Infinity): string {
  const exact = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!exact || value < 0 || value >= 2 ** bits) {
    const bound = bits === Infinity ? "" : ` below 2^${bits}`;
    throw new WordLadderError(`${name} must be a whole number${bound}; a large one needs a bigint`);
  }
  return String(value);
}
