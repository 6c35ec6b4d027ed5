export type Move = "substitute" | "insert-delete" | "anagram" | "swap";

/** "builtin:english", or an edition such as "builtin:english-1". */
export type BuiltIn = `builtin:${string}`;
export type Words = BuiltIn | Iterable<string> | ReadonlyMap<string, number>;
/** What a file holds. */
export type Content = Uint8Array | ArrayBuffer | string;
export type Source = Words | (FileOptions & { content: Content });
export type Pair = readonly [from: string, to: string];
/** engine.wasm, or where to get it. */
export type Wasm = URL | string | ArrayBuffer | Uint8Array;

export type ErrorCode =
  | "bad_argument"
  | "bad_word"
  | "bad_encoding"
  | "malformed"
  | "ambiguous"
  | "empty_list"
  | "unsupported"
  | "limit"
  | "shortfall";

/**
 * Writes an option, such as "inputFormat", as your own user would set it; `value` may be empty.
 * Give nothing for one that they cannot set, and advice that needs it is left out.
 */
export type OptionSpeller = (option: string, value: string) => string | undefined;

export interface DictionaryOptions {
  /** What counts as a step. Default: substitution alone. */
  moves?: Move | readonly Move[];
  /** What counts as one letter, such as "french", "no-accents,ñ" or "sounds". */
  letters?: string | readonly string[];
  /** Go by sounds, in only the words made of these spellings or stages. */
  taught?: string | readonly string[];
  /** The words fit to show a player. Default: the built-in list's own; for any other, all. */
  common?: BuiltIn | Iterable<string>;
  /** Instead of `common`: this many of the most frequent words. */
  commonTop?: number;
  /** Words that stay accepted but are not common. */
  never?: BuiltIn | Iterable<string>;
  /** Words to leave out. */
  avoid?: Iterable<string>;
  /** Leave out the uncommon words, or only the offensive ones. A query's ends may still be any. */
  only?: "common" | "clean";
  /** Answer `length`, `lengths` and `check` from a distance index, built on first use. */
  index?: boolean;
  /** The most that the index may hold. What does not fit is searched. Default: 256 MiB. */
  indexBytes?: number;
  /** For errors and notes that are shown to people who write no code. */
  spellOption?: OptionSpeller;
}

/** Each but `name` and `affixes` is the command line's option of the same name. */
export interface FileOptions {
  /** Stands for the file in errors and notes. */
  name?: string;
  inputFormat?: string;
  column?: string | number;
  /** For bytes; a string is decoded already. */
  encoding?: string;
  onlyLowercase?: boolean;
  /** Default: 1 GiB. */
  maxBytes?: number;
  /** The .aff file of a Hunspell dictionary. */
  affixes?: Content;
}

/** One way to read what is ambiguous. */
export interface Choice {
  /** The option to set; empty if the file must be changed. */
  option: string;
  value: string;
  /** For a column, its top cell. */
  example: string;
}

export type RestyleOptions = Pick<GenerateOptions, "style" | "clues" | "encoding" | "onNote">;
/** `clues` are for rows whose clues were cleared. */
export type PackOptions = Pick<FileOptions, "name"> & Omit<RestyleOptions, "style">;

export interface ReadPackOptions extends PackOptions {
  /** The pack is being edited: what follows from a ladder is worked out again, and clues may be blank. */
  draft?: boolean;
}

export interface QueryOptions {
  /** The first word never needs to be listed. This frees the last one too. */
  allowUnlistedEnd?: boolean;
}

export interface SearchOptions extends QueryOptions {
  /** Changes the work, never the answer. */
  algorithm?: "bfs" | "level" | "bidirectional";
}

export interface SolveOptions extends SearchOptions {
  /** Record each level of the search. */
  trace?: boolean;
}

export interface AllOptions extends QueryOptions {
  offset?: number | bigint;
  limit?: number;
}

export interface SampleOptions extends QueryOptions {
  /** Default: 1. */
  count?: number;
  seed?: number | bigint;
}

export interface CheapestOptions extends QueryOptions {
  /** Default: "uncommon". */
  cost?: "uncommon" | "frequency" | "alphabet";
}

export interface FillOptions extends QueryOptions {
  /** After trying this many words it throws, so "no_fit" is always a proof. Default: 20,000,000. */
  budget?: number;
}

export interface OrderOptions {
  limit?: number;
  /** After trying this many words it throws. Default: 20,000,000. */
  budget?: number;
}

export interface LengthOption {
  /** Look only at the words with this many letters. */
  length?: number;
}

export interface ExportOptions extends LengthOption {
  format?: "edges" | "graphml" | "dot" | "components";
}

export interface IndexUsage {
  bytes: number;
  /** What more it asked for, but `indexBytes` had no room for. */
  refused: number;
}

export type Reason =
  "different_lengths" | "end_not_listed" | "not_connected" | "no_fit" | "dead_end";

export interface TraceLevel {
  side: "forward" | "backward";
  level: number;
  frontier: string[];
  /** The words touched by the time this level was done. */
  visited: number;
}

export interface Solution {
  from: string;
  to: string;
  /** The number of words; 0 when there is no ladder. */
  length: number;
  steps: number | null;
  ladder: string[];
  /** Its accepted words that are not common, and those of them that are offensive. */
  uncommon: string[];
  offensive: string[];
  reason?: Reason;
  /** The rungs that nothing fits, from which `explain` finds the one at fault. */
  patterns?: string[];
  trace?: TraceLevel[];
  visited?: number;
}

export interface Cheapest extends Solution {
  cost: number | null;
}

/** Every shortest ladder at once: the words on each rung, and the steps between them. */
export interface Diagram {
  layers: string[][];
  steps: [from: string, to: string][];
}

export type StepFault =
  | "unknown_word"
  | "not_a_step"
  | "repeated_word"
  | "wrong_start"
  | "wrong_end"
  | "no_words"
  | "does_not_fit"
  | "already_solved";

export interface StepProblem {
  index: number;
  kind: StepFault;
  message: string;
}

export interface CheckOptions extends QueryOptions {
  /** The ends that the ladder must have. Par is then between these. */
  from?: string;
  to?: string;
  /** The string is a whole reply, in which to find the final answer. Any text gets a verdict. */
  extract?: boolean;
}

export interface Check {
  valid: boolean;
  steps: number;
  /** Null when no ladder joins the ends. */
  par: number | null;
  ladder: string[];
  problems: StepProblem[];
  /** The steps before the first fault. */
  validSteps: number;
  /** From the last good word to the end. Null when no ladder joins them. */
  stepsLeft: number | null;
  /** From 0 to 1, if both ends were given. */
  score?: number;
}

export interface HintOptions extends QueryOptions {
  /** The words so far, to which the hint does not lead back. */
  played?: readonly string[];
}

export interface Hint {
  stepsLeft: number | null;
  /** The words one step nearer the goal, best first. None is offensive but the goal, so it may be empty. */
  next: string[];
  /** Three sentences that give away the best word's position, its letter, and the word. */
  clues: string[];
  reason?: Reason;
}

export type Style = "plain" | "reveal" | "clued" | "scramble" | "changes";
/** `name` stands for it in notes and errors, and names a theme. */
export interface SetterFile {
  content: Content;
  name?: string;
}
export type Theme = BuiltIn | SetterFile | { name: string; items: Iterable<string | Pair> };

export interface GenerateOptions {
  /** Letters in each end, or the fewest and most. Default: as the ends or themes have, else 4. */
  length?: number | readonly [number, number];
  /** A number of steps, or the lowest and highest. Default: 4 to 6, or any for your own pairs. */
  par?: number | readonly [number, number];
  /** Make chains of this many steps, or the fewest and most. They need not be the shortest. */
  chain?: number | readonly [number, number];
  /** By sounds, spellings that half of each chain's words must have. */
  focus?: string | readonly string[];
  /** A class's words, all of which are used in short ladders if they can be. */
  practice?: BuiltIn | SetterFile | Iterable<string>;
  /** Default: 1, or all of `pairs` or `practice`. */
  count?: number;
  seed?: number | bigint;
  /** Only puzzles with exactly one shortest ladder. */
  unique?: boolean;
  /** One word that ends every puzzle. */
  to?: string;
  /** YYYY-MM-DD: date the puzzles, one a day. */
  startDate?: string;
  /** With `startDate`: difficulty rises from each Monday to Sunday. */
  ramp?: boolean;
  /** One word that starts every puzzle. */
  from?: string;
  /** Both ends come from one of these, such as "builtin:winter" or "builtin:themes". */
  theme?: Theme | readonly Theme[];
  /** Your own, set in their order. */
  pairs?: BuiltIn | SetterFile | Iterable<Pair>;
  /** Packs or puzzles whose ends are not used again. */
  exclude?: SetterFile | Iterable<SetterFile | Pick<Puzzle, "from" | "to">>;
  /** An end may recur, though never a pair. */
  reuseEnds?: boolean;
  style?: Style;
  /** Words and their clues, ahead of the built-in ones. */
  clues?: BuiltIn | SetterFile | Iterable<readonly [word: string, clue: string]>;
  /** Of the bytes of `theme`, `pairs` and `clues`. */
  encoding?: string;
  /** Told what of your own words, pairs and clues cannot be used, and why. */
  onNote?: (note: string) => void;
}

/** One line of a pack, as `wordladder generate` prints it. It also has any keys that are not ours. */
export interface Puzzle {
  format: number;
  from: string;
  to: string;
  moves: Move[];
  par: number;
  solution: string[];
  /** The shortest ladders over all accepted words, in decimal. */
  count: string;
  difficulty: number;
  date?: string;
  /** The built-in edition that it was made on, or with `fingerprint` the name of your own list. */
  list?: string;
  fingerprint?: string;
  /** The words that were left out. */
  avoid?: string[];
  /** Marks a chain: its solution has this many steps, and may be longer than par. */
  steps?: number;
  /** Missing for a plain puzzle. */
  style?: Style;
  /** Set if par and count were found over these words alone. */
  only?: "common" | "clean";
  /** The letter rules that it was made under. */
  letters?: string;
  theme?: string;
  /** The ends that are not common, which only a setter can have chosen. */
  named?: string[];
  /** A pattern for each word, which only the solution fits. */
  rungs?: string[];
  /** One for each word of the solution. */
  clues?: string[];
  /** The words between the ends, out of order. */
  scrambled?: string[];
  /** An instruction for each step, such as "Change the first sound". */
  changes?: string[];
  /** The spellings or stages that it was made of. */
  taught?: string;
  /** Of each word of the solution, if they come from your own pronouncing dictionary. */
  sounds?: string[];
}

/** A puzzle, which needs no more than its ends. */
export type Playable = Pick<Puzzle, "from" | "to"> & Partial<Puzzle>;

export interface GameState {
  puzzle: Puzzle;
  /** The words so far, with the start. */
  ladder: string[];
  /** How many were paid for. */
  hints: number;
  /** For each word that the player has stood on, how many were taken there. */
  hintsAt: [word: string, count: number][];
}

export type StoredGame = { puzzle: Playable } & Partial<Omit<GameState, "puzzle">>;

/** What came of playing a word. A refused one has a `fault` and a `message`. */
export interface Turn {
  accepted: boolean;
  solved: boolean;
  stepsLeft: number;
  fault: StepFault | null;
  message: string;
}

export interface GameStatus {
  ladder: string[];
  solved: boolean;
  /** Whether clues or given letters allow only the puzzle's own solution. */
  guided: boolean;
  stepsLeft: number;
  hints: number;
  /** The steps taken beyond par, or beyond those of a chain. */
  overPar: number;
  /** The plainest hint that was paid for at this word; empty if there is none. */
  shownHint: string;
  /** What a step is, and what to aim for. */
  instructions: string;
  /** Such as "5 steps and 2 hints: 1 over par". */
  score: string;
  /** A square for each step, which is green if it came nearer the goal. */
  squares: string;
}

export interface WordInfo {
  word: string;
  common: boolean;
  offensive: boolean;
  rarity: number;
  /** How many words are one step away. */
  neighbors: number;
  clue: string | null;
  /** Only under sounds, such as "sh", "i" and "p". */
  letters?: string[];
  /** Only in a list that has them. */
  frequency?: number;
}

export type PackFormat = "jsonl" | "csv" | "html";

/** For a worksheet. Each is the option of `wordladder print` with that name. */
export interface SheetOptions {
  title?: string;
  instructions?: string;
  wordBank?: boolean;
  nameLabel?: string;
  keyLabel?: string;
  rules?: string;
  noName?: boolean;
  paper?: string;
  perPage?: number;
}

export interface PackProblem {
  /** From 1. */
  line: number;
  kind:
    | "malformed"
    | "bad_solution"
    | "wrong_par"
    | "wrong_count"
    | "unsolvable"
    | "uncommon_word"
    | "duplicate"
    | "bad_rungs"
    | "bad_clues"
    | "bad_scramble"
    | "equal_ends"
    | "wrong_list";
  message: string;
}

export interface Audit {
  puzzles: number;
  problems: PackProblem[];
}

export interface Stats {
  words: number;
  edges: number;
  /** An isolated word is a component too. */
  components: number;
  isolated: number;
  largestComponent: number;
  maxDegree: number;
}

export interface LeetCodeOptions {
  /** 126 asks for every shortest ladder, 127 for the length, and 433 for the steps or -1. */
  problem?: 126 | 127 | 433;
}

/** The three arguments of `ladderLength`. */
export interface LeetCodeProblem {
  begin: string;
  end: string;
  words: string[];
}

export interface JudgeOptions extends LeetCodeOptions {
  seed?: number | bigint;
  /** The seconds that one case may take. Default: 2. */
  timeLimit?: number;
}

export interface Judgement {
  verdict: "accepted" | "wrong" | "slow" | "crashed";
  /** No word can be dropped from it, unless its size is what made the solution slow. */
  case: LeetCodeProblem | null;
  expected: number | string[][] | null;
  /** Text is what was no answer, or the cause of a crash. */
  got: number | string[][] | string | null;
  /** A shortest one, if there is any. */
  ladder: string[];
  /** A sentence, if the failure shows a known mistake. */
  mistake: string | null;
  /** How many cases it got right before any failure. */
  passed: number;
  /** All of this, for a person to read. */
  report: string;
}
