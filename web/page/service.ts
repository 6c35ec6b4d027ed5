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
} from "wordladder";

export interface Rung {
  word: string;
  letters: string[];
  changed: number[];
  flag: "" | "uncommon" | "offensive" | "not in the list";
}

export interface Route {
  rungs: Rung[];
  whyNone: string;
  count: bigint;
  diagram: Diagram;
  flags: Map<string, Rung["flag"]>;
  startNote: string;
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
let isOwnList = false;
const editions = new Map<string, Dictionary>();
// Kept while the rules stay the same, as linking a large list takes a while.
let ruled: { rules: string; dictionary: Dictionary } | undefined;

function replaceList(next: Dictionary): void {
  list.dispose();
  ruled?.dictionary.dispose();
  [list, ruled] = [next, undefined];
}

/** A game stays on the edition that it was set on. One that names none is from the first. */
function listOf({ list: name = "builtin:english-1" }: Puzzle): Dictionary {
  if (isOwnList) return list;
  const edition = editions.get(name) ?? new Dictionary(name, { spellOption });
  editions.set(name, edition);
  return edition;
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

function flagOf(dictionary: Dictionary, word: string): Rung["flag"] {
  if (dictionary.isCommon(word)) return "";
  if (dictionary.isOffensive(word)) return "offensive";
  return dictionary.has(word) ? "uncommon" : "not in the list";
}

function rungs(dictionary: Dictionary, ladder: string[]): Rung[] {
  return ladder.map((word, index) => ({
    word,
    letters: letters(word),
    changed: changedLetters(ladder[index - 1] ?? word, word),
    flag: flagOf(dictionary, word),
  }));
}

export const service = {
  rungs: (puzzle: Puzzle, ladder: string[]): Rung[] => rungs(listOf(puzzle), ladder),

  moves: (): ReadonlyMap<Move, string> => knownMoves,

  useEnglish(): void {
    replaceList(english());
    isOwnList = false;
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
    isOwnList = true;
    return summary;
  },

  route(from: string, to: string, moves: Move[], avoid: string[]): Route {
    const dictionary = under(moves, avoid);
    const solution = dictionary.solve(from, to);
    const diagram = dictionary.diagram(from, to);
    return {
      rungs: rungs(list, solution.ladder),
      whyNone: dictionary.explain(solution),
      count: dictionary.count(from, to),
      diagram,
      flags: new Map(diagram.layers.flat().map((word) => [word, flagOf(list, word)])),
      startNote: dictionary.explainWord(from),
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
  extend(puzzle: Puzzle, ladder: string[], word: string): { ladder: string[]; faults: string[] } {
    const check = listOf(puzzle).check([...ladder, word]);
    const own = check.problems.filter(({ index }) => index === ladder.length);
    return { ladder: check.ladder, faults: own.map(({ message }) => message) };
  },

  hint(puzzle: Puzzle, from: string): Hint {
    return listOf(puzzle).hint(from, puzzle.to);
  },
};

export type Service = typeof service;
