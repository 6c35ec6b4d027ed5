// From an address to a game, and from a puzzle to its address.
import type { Puzzle, Style } from "wordladder";
import { damagedLink } from "../address.js";
import { listId, listQuery } from "../list/choice.js";
import { styleOf, type Clues } from "../styles.js";
import type { Order, Sealed } from "../worker/playing.js";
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

const styles: Style[] = ["plain", "reveal", "clued", "scramble", "changes"];

// Base64 keeps the answer from being read off the link by accident.
function seal({ via, clues, rules }: Sealed): string {
  const bytes = new TextEncoder().encode(JSON.stringify([via, clues, rules]));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function unseal(key: string): Sealed {
  try {
    const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const [via, clues, rules] = JSON.parse(new TextDecoder().decode(bytes)) as [
      string[],
      Clues,
      Sealed["rules"],
    ];
    return {
      via: via.map(String),
      clues: clues.map(([word, clue]) => [String(word), String(clue)]),
      rules,
    };
  } catch {
    throw damagedLink();
  }
}

/** It leads to just this puzzle, in this style and no other. */
export function queryOf(puzzle: Puzzle): Record<string, string> {
  const { from, to, theme, solution, moves, letters, taught, steps, only, avoid } = puzzle;
  const style = styleOf(puzzle);
  const clues: Clues = (puzzle.clues ?? []).map((clue, rung) => [solution[rung] ?? "", clue]);
  const list = puzzle.fingerprint ? undefined : puzzle.list;
  const rules = {
    letters,
    taught,
    steps,
    only,
    avoid,
    list,
    ...(moves.join() !== "substitute" && { moves }),
  };
  const key = seal({ via: solution.slice(1, -1), clues, rules });
  return { from, to, ...(theme && { theme }), ...(style !== "plain" && { style }), key };
}

function dailyLink(day: string, style: Style, isOwn: boolean): GameLink {
  if (!isDay(day)) throw damagedLink();
  // A friend further east is already playing tomorrow's.
  if (day > after(today.value, 1)) throw new Error("that day's ladder is not out yet");
  const year = day.slice(0, 4) === today.value.slice(0, 4) ? undefined : "numeric";
  const title = spoken(day, { weekday: "long", day: "numeric", month: "long", year });
  const key = `${isOwn ? listId.value : "english"}/daily/${day.replaceAll("-", "")}`;
  if (isOwn) {
    const order: Order = { isOwn, day, style: "plain" };
    return { title, order, key, query: { day, ...listQuery.value }, day };
  }
  const order = { isOwn, day, style };
  if (style === "plain") return { title, order, key, query: { day }, day };
  return { title, order, key: `${key}/${style}`, query: { day, style }, day };
}

// A practice puzzle by its seed. A game stored under such a link keeps its own puzzle.
function seededLink(given: URLSearchParams, isOwn: boolean): GameLink {
  const [length = 0, par = 0, seed = 0] = [
    given.get("length") ?? "4",
    given.get("par") ?? "4",
    given.get("seed") ?? "0",
  ].map((text) => (/^\d{1,15}$/.test(text) ? Number(text) : NaN));
  if (!(length > 0 && length < 256 && par > 0 && par < 1e9 && seed >= 0)) throw damagedLink();
  return {
    title: "Practice",
    order: { isOwn, length, par, seed },
    key: `${listId.value}/${length}/${par}/${seed}`,
    query: { length: `${length}`, par: `${par}`, seed: `${seed}`, ...listQuery.value },
  };
}

/** `openedOn` is the day of an address that names none. */
export function gameLinkIn(given: URLSearchParams, openedOn: string): GameLink {
  const style = styles.find((each) => each === (given.get("style") ?? "plain"));
  if (!style) throw damagedLink();
  const isOwn = given.has("list");
  const [day, from, to] = ["day", "from", "to"].map((name) => given.get(name)?.trim());
  if (day !== undefined) return dailyLink(day, style, isOwn);
  if (from === undefined && to === undefined) {
    const isSeeded = ["length", "par", "seed"].some((name) => given.has(name));
    return isSeeded ? seededLink(given, isOwn) : dailyLink(openedOn, style, isOwn);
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
    order: {
      isOwn,
      from,
      to,
      style,
      theme: theme ?? undefined,
      sealed: key ? unseal(key) : undefined,
    },
    key: [isOwn ? listId.value : "english", "pair", from, to, style, key].filter(Boolean).join("/"),
    query: { ...query, ...(isOwn && listQuery.value) },
  };
}
