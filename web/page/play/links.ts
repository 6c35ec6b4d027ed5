// From an address to a game, and from a puzzle to its address.
import type { Puzzle, Style } from "wordladder";
import { damagedLink } from "../address.js";
import { listId, listQuery, usesOwnList } from "../list/choice.js";
import type { Clues } from "../worker/making.js";
import type { Order } from "../worker/playing.js";
import { after, isDay, spoken, today } from "./calendar.js";

export interface GameLink {
  title: string;
  order: Order;
  /** Where the game is saved. */
  key: string;
  /** What leads anyone else to the same puzzle. */
  query: Record<string, string>;
  day?: string;
}

const styles: Style[] = ["plain", "reveal", "clued", "scramble"];

export const dayKey = (list: string, day: string): string =>
  `${list}/daily/${day.replaceAll("-", "")}`;

// Base64 keeps the answer from being read off the link by accident.
function seal(via: string[], clues: Clues): string {
  const bytes = new TextEncoder().encode(JSON.stringify([via, clues]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function unseal(key: string): { via: string[]; clues: Clues } {
  try {
    const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const [via, clues] = JSON.parse(new TextDecoder().decode(bytes)) as [string[], Clues];
    return {
      via: via.map(String),
      clues: clues.map(([word, clue]) => [String(word), String(clue)]),
    };
  } catch {
    throw damagedLink();
  }
}

export const styleOf = (puzzle: Puzzle): Style =>
  puzzle.scrambled ? "scramble" : puzzle.clues ? "clued" : puzzle.rungs ? "reveal" : "plain";

export function queryOf(puzzle: Puzzle): Record<string, string> {
  const style = styleOf(puzzle);
  const { from, to, theme, solution } = puzzle;
  const clues: Clues = (puzzle.clues ?? []).map((clue, rung) => [solution[rung] ?? "", clue]);
  const styled = style !== "plain" && { style, key: seal(solution.slice(1, -1), clues) };
  return { from, to, ...(theme && { theme }), ...styled };
}

function dailyLink(day: string, style: Style, isOwn: boolean): GameLink {
  if (!isDay(day)) throw damagedLink();
  // A friend further east is already playing tomorrow's.
  if (day > after(today(), 1)) throw new Error("that day's ladder is not out yet");
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const title = spoken(day, { weekday: "long", day: "numeric", month: "long", year });
  const key = dayKey(isOwn ? listId() : "english", day);
  if (isOwn) {
    const order: Order = { isOwn, day, style: "plain" };
    return { title, order, key, query: { day, ...listQuery() }, day };
  }
  const order = { isOwn, day, style };
  if (style === "plain") return { title, order, key, query: { day }, day };
  return { title, order, key: `${key}/${style}`, query: { day, style }, day };
}

// A practice puzzle by its seed. A game stored under such a link keeps its own puzzle.
function seededLink(given: URLSearchParams): GameLink {
  const [length = 0, par = 0, seed = 0] = [
    given.get("length") ?? "4",
    given.get("par") ?? "4",
    given.get("seed") ?? "0",
  ].map((text) => (/^\d{1,15}$/.test(text) ? Number(text) : NaN));
  if (!(length > 0 && length < 256 && par > 0 && par < 1e9 && seed >= 0)) throw damagedLink();
  const isOwn = usesOwnList();
  return {
    title: "Practice",
    order: { isOwn, lengths: [length], par: [par, par], seed },
    key: `${listId()}/${length}/${par}/${seed}`,
    query: { length: `${length}`, par: `${par}`, seed: `${seed}`, ...listQuery() },
  };
}

export function gameLinkIn(given: URLSearchParams): GameLink {
  const style = styles.find((each) => each === (given.get("style") ?? "plain"));
  if (!style) throw damagedLink();
  // An address that names a day or two words, but no list, is for English.
  const isOwn = given.has("list");
  const [day, from, to] = ["day", "from", "to"].map((name) => given.get(name)?.trim());
  if (day !== undefined) return dailyLink(day, style, isOwn);
  if (from === undefined && to === undefined) {
    const isSeeded = ["length", "par", "seed"].some((name) => given.has(name));
    return isSeeded ? seededLink(given) : dailyLink(today(), style, usesOwnList());
  }
  if (!from || !to) throw damagedLink();
  const [theme, key] = [given.get("theme"), given.get("key")];
  const query = {
    from,
    to,
    ...(theme && { theme }),
    ...(style !== "plain" && { style }),
    ...(key && { key }),
  };
  return {
    title: "A word ladder",
    order: { isOwn, from, to, style, theme: theme ?? undefined, ...(key && unseal(key)) },
    key: [isOwn ? listId() : "english", "pair", from, to, style, key].filter(Boolean).join("/"),
    query: { ...query, ...(isOwn && listQuery()) },
  };
}
