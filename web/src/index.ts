import { load } from "./lazy.js";

export { Dictionary } from "./dictionary.js";
export { ShortfallError, WordLadderError } from "./errors.js";
export * from "./functions.js";
export { Game } from "./game.js";
export type * from "./types.js";

export const { version, unicodeVersion, knownMoves } = await load();
