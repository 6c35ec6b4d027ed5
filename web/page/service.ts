// What the page asks of the engine. It runs in the worker.
import {
  changedLetters,
  Dictionary,
  knownMoves,
  letters,
  ShortfallError,
  type Diagram,
  type FileOptions,
  type Hint,
  type Move,
  type Puzzle,
  type Solution,
} from "../src/index.js";

export interface Rung {
  word: string;
  letters: string[];
  changed: number[];
  flag: "" | "uncommon" | "not in the list";
}

export interface Route {
  rungs: Rung[];
  whyNone: string;
  count: bigint;
  diagram: Diagram;
  uncommon: Set<string>;
}

export interface Race {
  oneWay: Solution;
  twoWay: Solution;
  whyNone: string;
}

export interface ListSummary {
  id: string;
  size: number;
  notes: readonly string[];
}

// Messages name the page's own controls, and give no advice that needs one it lacks.
const controls: Record<string, string> = {
  avoid: "striking out",
  column: "the Column box",
  encoding: "the Encoding box",
  inputFormat: "the Input format box",
  length: "Letters",
  par: "Par",
};

function spellOption(option: string, value: string): string | undefined {
  const control = controls[option];
  return control && value ? `“${value}” in ${control}` : control;
}

const english = (): Dictionary => new Dictionary(undefined, { spellOption });

let list = english();
// Kept while the rules stay the same, as linking a large list takes a while.
let ruled: { rules: string; dictionary: Dictionary } | undefined;

function replaceList(next: Dictionary): void {
  list.dispose();
  ruled?.dictionary.dispose();
  [list, ruled] = [next, undefined];
}

function under(moves: Move[], avoid: string[]): Dictionary {
  const rules = JSON.stringify([moves, avoid]);
  if (ruled?.rules !== rules) {
    const dictionary = list.with({ moves, avoid });
    ruled?.dictionary.dispose();
    ruled = { rules, dictionary };
  }
  return ruled.dictionary;
}

// FNV-1a. The browser's own digests are missing from pages served over plain HTTP.
function fingerprint(bytes: ArrayBuffer): number {
  return (
    new Uint8Array(bytes).reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5) >>>
    0
  );
}

function flagOf(word: string): Rung["flag"] {
  if (list.isCommon(word)) return "";
  return list.has(word) ? "uncommon" : "not in the list";
}

function rungs(ladder: string[]): Rung[] {
  return ladder.map((word, index) => ({
    word,
    letters: letters(word),
    changed: changedLetters(ladder[index - 1] ?? word, word),
    flag: flagOf(word),
  }));
}

export const service = {
  rungs,

  moves: (): ReadonlyMap<Move, string> => knownMoves,

  useEnglish(): void {
    replaceList(english());
  },

  /** Throws for a bad file, and the current list stays. */
  useFile(bytes: ArrayBuffer, options: FileOptions): ListSummary {
    const next = Dictionary.read(bytes, { ...options, spellOption });
    const summary = {
      id: `${fingerprint(bytes)}-${next.size}`,
      size: next.size,
      notes: next.notes,
    };
    replaceList(next);
    return summary;
  },

  route(from: string, to: string, moves: Move[], avoid: string[]): Route {
    const dictionary = under(moves, avoid);
    const solution = dictionary.solve(from, to);
    const diagram = dictionary.diagram(from, to);
    return {
      rungs: rungs(solution.ladder),
      whyNone: dictionary.explain(solution),
      count: dictionary.count(from, to),
      diagram,
      uncommon: new Set(diagram.layers.flat().filter((word) => flagOf(word) === "uncommon")),
    };
  },

  race(from: string, to: string): Race {
    const oneWay = list.solve(from, to, { algorithm: "level", trace: true });
    return { oneWay, twoWay: list.solve(from, to, { trace: true }), whyNone: list.explain(oneWay) };
  },

  /** From the first of the lengths that has one. */
  puzzle(lengths: number[], par: [number, number], seed: number): Puzzle | undefined {
    for (const length of lengths) {
      try {
        return list.generate({ length, par, seed })[0];
      } catch (error) {
        if (!(error instanceof ShortfallError)) throw error;
      }
    }
    return undefined;
  },

  /** The ladder with `word` on its end, and what is wrong with that step, if anything. */
  extend(ladder: string[], word: string): { ladder: string[]; faults: string[] } {
    const check = list.check([...ladder, word]);
    const own = check.problems.filter(({ index }) => index === ladder.length);
    return { ladder: check.ladder, faults: own.map(({ message }) => message) };
  },

  hint(from: string, to: string): Hint {
    return list.hint(from, to);
  },
};

export type Service = typeof service;
