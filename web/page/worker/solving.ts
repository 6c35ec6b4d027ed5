// For Solve and Learn.
import type { Diagram, Dictionary, Move, Solution, WordLadderError } from "wordladder";
import { spellOption, wordladder } from "./engine.js";
import { currentList, english, flagOf, hiddenAmong, rungsOf, type Rung } from "./lists.js";
import { somePuzzle } from "./playing.js";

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
  /** Where the best ladder needs an uncommon word: the shortest that needs none, if any. */
  common?: Rung[];
  /** Not for a query with patterns. */
  all?: { count: bigint; diagram: Diagram; flags: Map<string, Rung["flag"]>; hidden: Set<string> };
}

export interface Race {
  oneWay: Solution;
  twoWay: Solution;
  whyNone: string;
  hidden: Set<string>;
}

// Kept while the rules stay the same, as linking a large list takes a while.
let ruled: { list: Dictionary; rules: string; any: Dictionary; common?: Dictionary } | undefined;

function under({ moves, avoid }: Query): NonNullable<typeof ruled> {
  const [list, rules] = [currentList(), JSON.stringify([moves, avoid])];
  if (ruled?.list !== list || ruled.rules !== rules) {
    const any = list.with({ moves, avoid });
    ruled?.any.dispose();
    ruled?.common?.dispose();
    ruled = { list, rules, any };
  }
  return ruled;
}

function filled({ from, to, between }: Query, dictionary: Dictionary): Route {
  try {
    const { ladder } = dictionary.fill(`"${from}" ${between} "${to}"`, { budget: 2e6 });
    const whyNone = ladder.length > 0 ? "" : "No ladder fits those rungs.";
    return { rungs: rungsOf(currentList(), ladder), whyNone, startNote: "" };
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
  if (list === english()) return ["cold", "warm"];
  const lengths = [4, 5, 3, 6, 2, 7, 8];
  const puzzle = somePuzzle(list, lengths, [4, 4], 1) ?? somePuzzle(list, lengths, [1, 6], 1);
  if (puzzle) return [puzzle.from, puzzle.to];
  const [from = "", to = from] =
    list.longestLadder().length > 1 ? list.longestLadder() : list.words();
  return [from, to];
}

export function route(query: Query): Route {
  const { from, to } = query;
  const rules = under(query);
  const { any, list } = rules;
  if (query.between) return filled(query, any);
  const solution = any.solve(from, to);
  const diagram = any.diagram(from, to);
  const isObscure = solution.ladder.slice(1, -1).some((word) => !list.isCommon(word));
  if (isObscure) rules.common ??= any.with({ only: "common" });
  return {
    rungs: rungsOf(list, solution.ladder),
    whyNone: any.explain(solution),
    startNote: any.explainWord(from),
    common: isObscure ? rungsOf(list, rules.common?.solve(from, to).ladder ?? []) : undefined,
    all: {
      count: any.count(from, to),
      diagram,
      flags: new Map(diagram.layers.flat().map((word) => [word, flagOf(list, word)])),
      hidden: hiddenAmong(list, diagram.layers.flat(), [solution.from, solution.to]),
    },
  };
}

export function race(from: string, to: string, list = currentList()): Race {
  const oneWay = list.solve(from, to, { algorithm: "level", trace: true });
  const twoWay = list.solve(from, to, { trace: true });
  const levels = [oneWay, twoWay].flatMap(({ trace }) => trace ?? []);
  const words = oneWay.ladder.concat(levels.flatMap(({ frontier }) => frontier));
  const hidden = hiddenAmong(list, words, [oneWay.from, oneWay.to]);
  return { oneWay, twoWay, whyNone: list.explain(oneWay), hidden };
}

/** The first case of a pasted problem, and the answer that LeetCode expects. */
export function pastedRace(text: string): Race & { answer: string } {
  const { begin, end, words } = wordladder.parseLeetCode(text);
  const list = new wordladder.Dictionary(words, { spellOption });
  try {
    return { ...race(begin, end, list), answer: JSON.stringify(wordladder.leetCode(text)[0]) };
  } finally {
    list.dispose();
  }
}
