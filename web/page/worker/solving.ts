// For Solve and Learn.
import type { Diagram, Dictionary, Move, Solution, TraceLevel, WordLadderError } from "wordladder";
import { spellOption, wordladder } from "./engine.js";
import { currentList, flagOf, hiddenAmong, isEnglish, rungsOf, under, type Rung } from "./lists.js";
import { somePuzzle } from "./practice.js";

export interface Query {
  from: string;
  to: string;
  moves: Move[];
  avoid: string[];
  /** Patterns for the rungs between the ends, as they were typed. */
  between: string;
}

export interface Route {
  rungs: Rung[];
  whyNone: string;
  startNote: string;
  /** A setting that would help. */
  remedy?: "no-accents" | "insert-delete";
  /** Where the best ladder needs an uncommon word: the shortest that needs none, if any. */
  common?: Rung[];
  /** Not for a query with patterns. */
  all?: { count: bigint; diagram: Diagram; flags: Map<string, Rung["flag"]>; hidden: Set<string> };
}

export interface Race {
  oneWay: Solution;
  twoWay: Solution;
  /** What `twoWay` had still to do. */
  waiting: TraceLevel[];
  whyNone: string;
  hidden: Set<string>;
  /** For a pasted problem, what LeetCode expects. */
  answer?: string;
}

function filled({ from, to, between }: Query, dictionary: Dictionary): Route {
  try {
    // The ends may have been typed with the rungs.
    const typed = between.split(/\s+/);
    const isEnd = (at: number, end: string): boolean =>
      typed.at(at)?.toLowerCase() === end.toLowerCase();
    const rungs = typed.slice(isEnd(0, from) ? 1 : 0, isEnd(-1, to) ? -1 : undefined).join(" ");
    const solution = dictionary.fill(`"${from}" ${rungs} "${to}"`, { budget: 2e6 });
    const whyNone = dictionary.explain(solution);
    return { rungs: rungsOf(currentList(), solution.ladder), whyNone, startNote: "" };
  } catch (error) {
    const { code, options } = error as WordLadderError;
    if (code === "limit")
      throw new Error("there are too many ways to try; give more letters", { cause: error });
    if (!options.includes("moves")) throw error;
    throw new Error("give each rung a letter or a ? for every letter of its word", {
      cause: error,
    });
  }
}

export function moves(): ReadonlyMap<Move, string> {
  return wordladder.knownMoves;
}

/** Two words that the current list joins, if it has any. */
export function example(): [from: string, to: string] {
  const list = currentList();
  if (isEnglish()) return ["cold", "warm"];
  const lengths = [4, 5, 3, 6, 2, 7, 8];
  const puzzle = somePuzzle(list, lengths, [4, 4], 1) ?? somePuzzle(list, lengths, [1, 6], 1);
  if (puzzle) return [puzzle.from, puzzle.to];
  const [from = "", to = from] =
    list.longestLadder().length > 1 ? list.longestLadder() : list.words();
  return [from, to];
}

const withoutAccents = (word: string): string =>
  word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

function remedyFor(list: Dictionary, { from, to, reason }: Solution): Route["remedy"] {
  const lacksAccents = (word: string): boolean =>
    !list.has(word) &&
    list.closeSpellings(word).some((close) => withoutAccents(close) === withoutAccents(word));
  if ([from, to].some(lacksAccents)) return "no-accents";
  return reason === "different_lengths" ? "insert-delete" : undefined;
}

export function route(query: Query): Route {
  const { from, to, moves, avoid } = query;
  const list = currentList();
  const any = under(list, { moves, avoid });
  const solution = any.solve(from, to);
  // No rungs can mend the ends.
  if (query.between && solution.length > 0) return filled(query, any);
  const diagram = any.diagram(from, to);
  const isObscure = solution.ladder.slice(1, -1).some((word) => !list.isCommon(word));
  const common = isObscure && under(list, { moves, avoid, only: "common" }).solve(from, to);
  return {
    rungs: rungsOf(list, solution.ladder),
    whyNone: any.explain(solution),
    startNote: any.explainWord(from),
    remedy: remedyFor(list, solution),
    common: common ? rungsOf(list, common.ladder) : undefined,
    all: {
      count: any.count(from, to),
      diagram,
      flags: new Map(diagram.layers.flat().map((word) => [word, flagOf(list, word)])),
      hidden: hiddenAmong(list, diagram.layers.flat(), [solution.from, solution.to]),
    },
  };
}

// The other side stopped with a level that it had touched, which the trace does not list.
function leftWaiting(list: Dictionary, { trace = [], to }: Solution): TraceLevel[] {
  if (trace.length === 0) return [];
  const side = trace.at(-1)?.side === "forward" ? "backward" : "forward";
  const own = trace.filter((level) => level.side === side);
  const seen = new Set(own.flatMap(({ frontier }) => frontier));
  const next = own.at(-1)?.frontier.flatMap((word) => list.neighbors(word)) ?? [to];
  const frontier = [...new Set(next)].filter((word) => !seen.has(word)).sort();
  return [{ side, level: own.length, frontier, visited: 0 }];
}

function raceIn(list: Dictionary, from: string, to: string): Race {
  const oneWay = list.solve(from, to, { algorithm: "level", trace: true });
  const twoWay = list.solve(from, to, { trace: true });
  const waiting = leftWaiting(list, twoWay);
  const levels = [oneWay.trace ?? [], twoWay.trace ?? [], waiting].flat();
  const words = oneWay.ladder.concat(levels.flatMap(({ frontier }) => frontier));
  const hidden = hiddenAmong(list, words, [oneWay.from, oneWay.to]);
  return { oneWay, twoWay, waiting, whyNone: list.explain(oneWay), hidden };
}

export function race(from?: string, to?: string): Race {
  const [start, end] = from === undefined || to === undefined ? example() : [from, to];
  return raceIn(currentList(), from ?? start, to ?? end);
}

/** On the list of a pasted problem's first case, between its own ends or others. */
export function pastedRace(text: string, from?: string, to?: string): Race {
  const { begin, end, words } = wordladder.parseLeetCode(text);
  const list = new wordladder.Dictionary(words, { spellOption });
  try {
    const found = raceIn(list, from ?? begin, to ?? end);
    const isAsPasted =
      found.oneWay.from === list.spelling(begin) && found.oneWay.to === list.spelling(end);
    return {
      ...found,
      answer: isAsPasted ? JSON.stringify(wordladder.leetCode(text)[0]) : undefined,
    };
  } finally {
    list.dispose();
  }
}
