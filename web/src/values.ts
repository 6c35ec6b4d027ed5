// Checks on the values that cross into the engine, which would coerce them in silence.
import type { Input, Portable } from "./engine.js";
import { WordLadderError } from "./errors.js";
import { optionsFor } from "./options.js";
import type { BuiltIn, Content, FileOptions, Source } from "./types.js";

export function text(value: string): string {
  if (typeof value !== "string") throw new TypeError(`expected a string, not ${typeof value}`);
  if (/\p{Surrogate}/u.test(value)) {
    const message = "the text holds half of a surrogate pair, so it is not Unicode";
    throw Object.assign(new WordLadderError(message), { code: "bad_encoding" });
  }
  return value;
}

/** For text that gets a verdict whatever it holds. */
export const wellFormed = (value: string): string =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : text(value);

export function texts(name: string, words: Iterable<string>): string[] {
  if (typeof words === "string" || ArrayBuffer.isView(words)) {
    throw new TypeError(`${name} must be an iterable of words; for a file, use Dictionary.read`);
  }
  return [...words].map(text);
}

/** For words that the engine can also find in a line as it was typed. */
export const lineOrTexts = (name: string, words: string | Iterable<string>): string | string[] =>
  typeof words === "string" ? words : texts(name, words);

/** The byte order mark keeps a string from being decoded again. */
export const markedBytes = (content: Content): Uint8Array =>
  bytesOf(typeof content === "string" ? content.replace(/^\ufeff?/, "\ufeff") : content);

export function bytesOf(content: Content): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(text(content));
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content?.byteLength !== undefined) return new Uint8Array(content);
  throw new TypeError(
    "expected a string or bytes; for a Blob or File, give `await it.arrayBuffer()`",
  );
}

/** For a whole number that may be of any size. */
export function exact(name: string, given?: number | bigint): bigint {
  const value = given ?? 0;
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
  const message = `\`${name}\` must be a whole number; a large one needs a bigint`;
  throw Object.assign(new WordLadderError(message), { options: [name] });
}

/** What has no plain form, such as 1.5, becomes {}, which the engine refuses by name. */
export function portable(value: unknown, depth = 6): Portable {
  if (value === undefined || value === null) return null;
  if (typeof value === "string") return text(value);
  if (typeof value === "boolean" || typeof value === "bigint" || value instanceof Uint8Array)
    return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  if (typeof value !== "object" || depth === 0) return {};
  if (Array.isArray(value)) return Array.from(value, (item) => portable(item, depth - 1));
  const fields: Record<string, Portable> = {};
  for (const [name, field] of Object.entries(value)) {
    fields[name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)] = portable(
      field,
      depth - 1,
    );
  }
  return fields;
}

export function isBuiltIn(value: unknown): value is BuiltIn {
  return typeof value === "string" && value.startsWith("builtin:");
}

export function inputOf(source: Source): Input {
  if (isBuiltIn(source)) return text(source);
  if (source instanceof Map) {
    const counted = source as ReadonlyMap<string, number>;
    return {
      words: texts("words", counted.keys()),
      frequencies: Array.from(counted.values(), Number),
    };
  }
  if (typeof source !== "object" || !("content" in source))
    return { words: texts("words", source as Iterable<string>) };
  const given = optionsFor<FileOptions>(source, "file");
  return {
    bytes: bytesOf(source.content),
    options: portable({
      ...given,
      name: given.name ?? "the list",
      column: String(given.column ?? ""),
      encoding: typeof source.content === "string" ? "utf-8" : given.encoding,
      affixes: given.affixes && bytesOf(given.affixes),
      maxBytes: given.maxBytes ?? 2 ** 30, // Half of all the memory that the engine can have.
    }),
  };
}
