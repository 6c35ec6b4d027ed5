import type { LadderRange, Searcher } from "./engine.js";
import { engine } from "./load.js";
import type {
  AllOptions,
  Check,
  Diagram,
  DictionaryOptions,
  FileOptions,
  GenerateOptions,
  Hint,
  Puzzle,
  QueryOptions,
  Solution,
  SolveOptions,
} from "./types.js";
import { digits, text, texts, unwrap, whole, WordLadderError } from "./values.js";

/** The list cannot supply the puzzles asked for. `puzzles` holds those that were found. */
export class ShortfallError extends WordLadderError {
  override name = "ShortfallError";
  constructor(
    message: string,
    readonly puzzles: Puzzle[],
  ) {
    super(message);
  }
}

/** Reads each iterable once, so that the options can be used again. */
function settled(options: DictionaryOptions): DictionaryOptions {
  const { moves = ["substitute"], common, commonTop, never = [], avoid = [] } = options;
  return {
    moves: [...moves],
    common: common === undefined ? undefined : texts("common", common),
    commonTop: commonTop === undefined ? undefined : whole("commonTop", commonTop, 1),
    never: texts("never", never),
    avoid: texts("avoid", avoid),
  };
}

function* drain(range: LadderRange, limit: number): Generator<string[], void> {
  try {
    for (let taken = 0; taken < limit; taken++) {
      const ladder = unwrap(range.next());
      if (ladder === null) return;
      yield ladder;
    }
  } finally {
    range.delete();
  }
}

const freed = (options?: QueryOptions): boolean => Boolean(options?.allowUnlistedEnd);

/** An immutable word graph. Each word length is indexed on first use. */
export class Dictionary {
  #options: DictionaryOptions;
  #searcher: Searcher;
  #notes: readonly string[] = [];

  /** From words, from a map of words to frequencies, or with neither the built-in English list. */
  constructor(
    words?: Iterable<string> | ReadonlyMap<string, number>,
    options: DictionaryOptions = {},
  ) {
    this.#options = settled(options);
    const rules = this.#rules();
    if (words === undefined) {
      this.#searcher = unwrap(engine.english(rules));
    } else if (words instanceof Map) {
      const counted = words as ReadonlyMap<string, number>;
      const frequencies = Array.from(counted.values(), Number);
      this.#searcher = unwrap(engine.fromWords(texts("words", counted.keys()), frequencies, rules));
    } else {
      this.#searcher = unwrap(
        engine.fromWords(texts("words", words as Iterable<string>), undefined, rules),
      );
    }
  }

  /** From the content of a file, in any format that the command line reads. */
  static read(
    content: Uint8Array | ArrayBuffer | string,
    options: FileOptions & DictionaryOptions = {},
  ): Dictionary {
    const bytes =
      typeof content === "string"
        ? new TextEncoder().encode(text(content))
        : new Uint8Array(content);
    const reading = {
      name: text(options.name ?? "the list"),
      inputFormat: text(options.inputFormat ?? "auto"),
      column: text(String(options.column ?? "")),
      encoding: text(options.encoding ?? ""),
      onlyLowercase: Boolean(options.onlyLowercase),
      maxBytes: digits("maxBytes", options.maxBytes ?? 2 ** 31, 64),
    };
    return Dictionary.#around(options, (rules) => unwrap(engine.fromFile(bytes, reading, rules)));
  }

  /** The same words, with these options changed. The words are shared, not read again. */
  with(options: DictionaryOptions): Dictionary {
    return Dictionary.#around({ ...this.#options, ...options }, (rules) => ({
      searcher: unwrap(this.#searcher.with(rules)),
      notes: this.#notes,
    }));
  }

  // For the ways to make a dictionary that the constructor does not offer.
  static #around(
    options: DictionaryOptions,
    make: (rules: object) => { searcher: Searcher; notes: readonly string[] },
  ): Dictionary {
    const dictionary = new Dictionary([]);
    dictionary.dispose();
    dictionary.#options = settled(options);
    ({ searcher: dictionary.#searcher, notes: dictionary.#notes } = make(dictionary.#rules()));
    return dictionary;
  }

  #rules(): object {
    return { ...this.#options, moves: this.#options.moves?.join(",") };
  }

  /** Frees its memory now, rather than when it is collected. It cannot be used afterwards. */
  dispose(): void {
    this.#searcher.delete();
  }

  /** What the reader skipped or assumed, in sentences for the user. */
  get notes(): readonly string[] {
    return this.#notes;
  }

  /** How many distinct words are accepted. */
  get size(): number {
    return unwrap(this.#searcher.size());
  }

  has(word: string): boolean {
    return unwrap(this.#searcher.has(text(word)));
  }

  isCommon(word: string): boolean {
    return unwrap(this.#searcher.isCommon(text(word)));
  }

  /** The accepted words one step from `word`, in code point order. */
  neighbors(word: string): string[] {
    return unwrap(this.#searcher.neighbors(text(word)));
  }

  /** The number of words in a shortest ladder, or 0. */
  length(from: string, to: string, options?: QueryOptions): number {
    return unwrap(this.#searcher.length(text(from), text(to), freed(options)));
  }

  /** The shortest ladder with the commonest words, or the reason for none. */
  solve(from: string, to: string, options: SolveOptions = {}): Solution {
    const search = {
      algorithm: text(options.algorithm ?? "bidirectional"),
      allowUnlistedEnd: freed(options),
      trace: Boolean(options.trace),
    };
    return unwrap(this.#searcher.solve(text(from), text(to), search));
  }

  /** A sentence on why a solution has no ladder; empty if it has one. */
  explain({ from, to, reason }: Solution): string {
    return unwrap(this.#searcher.explain(text(from), text(to), text(reason ?? "")));
  }

  /** How many shortest ladders there are, exactly. */
  count(from: string, to: string, options?: QueryOptions): bigint {
    return BigInt(unwrap(this.#searcher.count(text(from), text(to), freed(options))));
  }

  /** Every shortest ladder, lazily, in code point order. */
  all(from: string, to: string, options: AllOptions = {}): Generator<string[], void> {
    const limit = options.limit === undefined ? Infinity : whole("limit", options.limit, 0);
    const offset = digits("offset", options.offset ?? 0);
    return drain(unwrap(this.#searcher.all(text(from), text(to), freed(options), offset)), limit);
  }

  /** Every shortest ladder as one layered graph, whose size depends on the words alone. */
  diagram(from: string, to: string, options?: QueryOptions): Diagram {
    return unwrap(this.#searcher.diagram(text(from), text(to), freed(options)));
  }

  /** Judges a player's ladder: its words, or one string split by commas, arrows or spaces. */
  check(ladder: string | Iterable<string>, options?: QueryOptions): Check {
    const words = typeof ladder === "string" ? text(ladder) : texts("ladder", ladder);
    return unwrap(this.#searcher.check(words, freed(options)));
  }

  /** Where to go from `from`, wherever the player has wandered. */
  hint(from: string, to: string, options?: QueryOptions): Hint {
    return unwrap(this.#searcher.hint(text(from), text(to), freed(options)));
  }

  /** Fair puzzles, the same as the command line's for the same seed. Throws ShortfallError. */
  generate(options: GenerateOptions = {}): Puzzle[] {
    const { length, par = [4, 6] } = options;
    const [lowest, highest] = typeof par === "number" ? [par, par] : par;
    const { lines, shortfall } = unwrap(
      this.#searcher.generate({
        length: length === undefined ? undefined : whole("length", length, 1),
        minPar: whole("par", lowest, 1),
        maxPar: whole("par", highest, 1),
        count: whole("count", options.count ?? 1, 1),
        seed: digits("seed", options.seed ?? 0, 64),
        unique: Boolean(options.unique),
        to: text(options.to ?? ""),
        startDate: text(options.startDate ?? ""),
      }),
    );
    const puzzles = lines
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as Puzzle);
    if (shortfall) throw new ShortfallError(shortfall, puzzles);
    return puzzles;
  }
}
