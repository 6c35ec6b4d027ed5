import type { Opened, Portable, Session, Speller, Stream } from "./engine.js";
import { ShortfallError, speller, unwrap, WordLadderError } from "./errors.js";
import { Game } from "./game.js";
import { engine } from "./load.js";
import { optionsFor, splitOptions } from "./options.js";
import { linesOf, puzzlesIn, settingOf } from "./setting.js";
import type * as types from "./types.js";
import {
  exact,
  inputOf,
  isBuiltIn,
  lineOrTexts,
  markedBytes,
  portable,
  text,
  texts,
  wellFormed,
} from "./values.js";

/** Reads each iterable once, so that the options can be used again. */
function settled(options: types.DictionaryOptions): types.DictionaryOptions {
  const given = optionsFor(options, "dictionary");
  const { moves, common, never = [], avoid = [] } = given;
  return {
    ...given,
    moves: typeof moves === "string" ? moves : moves && [...moves],
    common: common === undefined || isBuiltIn(common) ? common : texts("common", common),
    never: isBuiltIn(never) ? never : texts("never", never),
    avoid: texts("avoid", avoid),
  };
}

function* drain<Item>(stream: Stream): Generator<Item, void> {
  try {
    for (let item; (item = unwrap(stream.next())) !== null;) yield item as Item;
  } finally {
    stream.delete();
  }
}

/** An immutable word graph. Each word length is linked on first use. */
export class Dictionary {
  #options!: types.DictionaryOptions;
  #undisposed?: Session;
  #notes!: readonly string[];
  #notesOnOptions!: readonly string[];

  /** From words, from a map of words to frequencies, or from a built-in list. */
  constructor(words: types.Words = "builtin:english", options: types.DictionaryOptions = {}) {
    const inputs = [inputOf(words)];
    this.#open(options, (rules, spell) => engine.open(inputs, rules, spell));
  }

  /** From the content of a file, in any format that the command line reads. */
  static read(
    content: types.Content,
    options: types.FileOptions & types.DictionaryOptions = {},
  ): Dictionary {
    const [ofFile, rules] = splitOptions(options);
    return Dictionary.merge([{ ...ofFile, content }], rules);
  }

  /** From the words of several sources together. */
  static merge(sources: Iterable<types.Source>, options: types.DictionaryOptions = {}): Dictionary {
    const inputs = Array.from(sources, inputOf);
    return Dictionary.#blank().#open(options, (rules, spell) => engine.open(inputs, rules, spell));
  }

  /** The same words, with these options changed. The words are shared, not read again. */
  with(options: types.DictionaryOptions): Dictionary {
    return Dictionary.#blank().#open(
      { ...this.#options, ...optionsFor(options, "dictionary") },
      (rules, spell) => ({
        session: unwrap(this.#session.with(rules, spell)),
        notes: this.#notes,
      }),
    );
  }

  // For the ways to make a dictionary that the constructor does not offer.
  static #blank(): Dictionary {
    const dictionary = new Dictionary([]);
    dictionary.dispose();
    return dictionary;
  }

  #open(
    options: types.DictionaryOptions,
    make: (rules: Portable, spell: Speller) => Opened | Error,
  ): this {
    this.#options = settled(options);
    const opened = make(portable(this.#options), speller(options.spellOption));
    ({ session: this.#undisposed, notes: this.#notes } = unwrap(opened));
    this.#notesOnOptions = options.commonTop ? this.#ask("notes") : [];
    return this;
  }

  get #session(): Session {
    if (!this.#undisposed) throw new WordLadderError("this dictionary has been disposed of");
    return this.#undisposed;
  }

  #ask<Result>(name: string, values: object = {}, options?: object): Result {
    const given = options ? { ...optionsFor(options, name), ...values } : values;
    return unwrap(this.#session.ask(name, portable(given))) as Result;
  }

  /** For a call that takes a setter's files, and has notes on them. */
  #askNoting<Result = { puzzles: string }>(
    name: string,
    values: object,
    options?: types.GenerateOptions,
  ): Result & { notes: string[] } {
    const given = optionsFor(options, name);
    const answer = this.#ask<Result & { notes: string[] }>(name, {
      ...given,
      ...settingOf(given),
      ...values,
    });
    for (const note of answer.notes) given.onNote?.(note);
    return answer;
  }

  /** Frees its memory now, rather than when it is collected. It cannot be used afterwards. */
  dispose(): void {
    this.#undisposed?.delete();
    this.#undisposed = undefined;
  }

  /** What the reader skipped or assumed, in sentences for the user. */
  get notes(): readonly string[] {
    return [...this.#notes, ...this.#notesOnOptions];
  }

  /** Builds now what a query from `word` would build on first use, the index included. */
  prepare(word: string): void {
    this.#ask("prepare", { word });
  }

  /** Whether the index serves queries from `word`: it was asked for, is built, and did fit. */
  isIndexed(word: string): boolean {
    return this.#ask("is_indexed", { word });
  }

  /** The memory that the index holds, and what it was refused. */
  indexUsage(): types.IndexUsage {
    return this.#ask("index_usage");
  }

  /** How many distinct words are accepted. */
  get size(): number {
    return this.#ask("size");
  }

  /** The accepted words, or those of `length` letters, in code point order. */
  words(options?: types.LengthOption): string[] {
    return this.#ask("words", {}, options);
  }

  /** A word as it is printed. Under letter rules, that is as the list spells it. */
  spelling(word: string): string {
    return this.#ask("spelling", { word });
  }

  /** The letters of a word under the letter rules, one for each box of a puzzle. */
  letters(word: string): string[] {
    return this.#ask("own_letters", { word });
  }

  /** The positions among `letters(word)` of those that are new since `previous`. */
  changedLetters(previous: string, word: string): number[] {
    return this.#ask("own_changed_letters", { from: previous, to: word });
  }

  has(word: string): boolean {
    return this.#ask("contains", { word });
  }

  isCommon(word: string): boolean {
    return this.#ask("is_common", { word });
  }

  isOffensive(word: string): boolean {
    return this.#ask("is_offensive", { word });
  }

  /** Whether a hint or a message may give a word: it offends neither here nor in English. */
  mayVolunteer(word: string): boolean {
    return this.#ask("may_volunteer", { word });
  }

  /** The built-in clue for a word, if it has one and the words or their grades are built in. */
  clue(word: string): string | null {
    return this.#ask("clue", { word });
  }

  /** The grade and the number of neighbours of each of `words(options)`. */
  wordInfo(options?: types.LengthOption): types.WordInfo[] {
    return this.#ask("word_info", {}, options);
  }

  /** A word's SCOWL size or frequency cost, else 0. Null if it is not accepted. */
  rarity(word: string): number | null {
    return this.#ask("rarity", { word });
  }

  /** The accepted words one step from `word`, in code point order. */
  neighbors(word: string): string[] {
    return this.#ask("neighbors", { word });
  }

  /** Up to five accepted words that `word` may be a slip for, the likeliest first. */
  closeSpellings(word: string): string[] {
    return this.#ask("close_spellings", { word });
  }

  /** The steps from `word` to every word in its reach, nearest first. */
  distances(word: string): Map<string, number> {
    return this.#ask("distances", { word });
  }

  /** The number of words in a shortest ladder, or 0. */
  length(from: string, to: string, options?: types.SearchOptions): number {
    const given = options && optionsFor(options, "length");
    if (given?.algorithm) return this.#ask("length", { ...given, from, to });
    return unwrap(this.#session.length(text(from), text(to), Boolean(given?.allowUnlistedEnd)));
  }

  /** `length` for each pair. Large batches share searches, and far outrun a loop. */
  lengths(pairs: Iterable<types.Pair>, options?: types.QueryOptions): number[] {
    return this.#ask("lengths", { pairs: [...pairs] }, options);
  }

  /** The shortest ladder with the commonest words, or the reason for none. */
  solve(from: string, to: string, options?: types.SolveOptions): types.Solution {
    return this.#ask("solve", { from, to }, options);
  }

  /** `solve` for each pair. */
  solutions(pairs: Iterable<types.Pair>, options?: types.QueryOptions): types.Solution[] {
    return this.#ask("solutions", { pairs: [...pairs] }, options);
  }

  /** The cheapest ladder of any length. Ties go to fewer offensive words, then to fewer steps. */
  cheapest(from: string, to: string, options?: types.CheapestOptions): types.Cheapest {
    return this.#ask("cheapest", { from, to }, options);
  }

  /** A sentence on why a solution has no ladder; empty if it has one. */
  explain({
    from,
    to,
    reason,
    patterns,
  }: Pick<types.Solution, "from" | "to" | "reason"> & Partial<types.Solution>): string {
    return this.#ask("explain", { from, to, reason, patterns });
  }

  /** Says that a word is not in the list, and what it may be a slip for; empty if it is accepted. */
  explainWord(word: string): string {
    return this.#ask("explain_word", { word });
  }

  /** How many shortest ladders there are, exactly. */
  count(from: string, to: string, options?: types.QueryOptions): bigint {
    return BigInt(this.#ask<string>("count", { from, to }, options));
  }

  /** Every shortest ladder, lazily, in code point order. */
  all(from: string, to: string, options: types.AllOptions = {}): Generator<string[], void> {
    const offset = String(exact("offset", options.offset));
    return drain(this.#ask("ladders", { from, to, offset }, options));
  }

  /** Shortest ladders drawn uniformly with replacement, lazily. */
  sample(from: string, to: string, options: types.SampleOptions = {}): Generator<string[], void> {
    return drain(this.#ask("sample", { from, to, seed: exact("seed", options.seed) }, options));
  }

  /** Every shortest ladder as one layered graph, whose size depends on the words alone. */
  diagram(from: string, to: string, options?: types.QueryOptions): types.Diagram {
    return this.#ask("diagram", { from, to }, options);
  }

  /** The same graph, for Graphviz. */
  dot(from: string, to: string, options?: types.QueryOptions): string {
    return this.#ask("dot", { from, to }, options);
  }

  /** A ladder that fits the rungs, where `?` or `.` is any letter. They may be typed in one line. */
  fill(rungs: string | Iterable<string>, options?: types.FillOptions): types.Solution {
    return this.#ask("fill", { rungs: lineOrTexts("rungs", rungs) }, options);
  }

  /** Every ladder that fits the rungs, lazily, in code point order. */
  fillAll(
    rungs: string | Iterable<string>,
    options?: types.FillOptions,
  ): Generator<string[], void> {
    return drain(this.#ask("fill_all", { rungs: lineOrTexts("rungs", rungs) }, options));
  }

  /** Each order of these words that is a ladder, once, lazily. `?` or `.` is any letter. */
  order(words: string | Iterable<string>, options?: types.OrderOptions): Generator<string[], void> {
    const given = lineOrTexts("words", words);
    return drain(this.#ask("order", { words: given }, options));
  }

  /** Judges a ladder: its words, or one string as a person or a language model wrote it. */
  check(ladder: string | Iterable<string>, options?: types.CheckOptions): types.Check {
    const isReply = typeof ladder === "string" && options?.extract;
    const words = isReply ? wellFormed(ladder) : lineOrTexts("ladder", ladder);
    return this.#ask("check", { ladder: words }, options);
  }

  /** Where to go from `from`, wherever the player has wandered. */
  hint(from: string, to: string, options?: types.HintOptions): types.Hint {
    return this.#ask("hint", { from, to }, options);
  }

  /** A game between two words, of a puzzle, or going on from a stored `Game.state()`. */
  game(from: string, to: string): Game;
  game(puzzleOrState: types.Playable | types.StoredGame): Game;
  game(given: string | types.Playable | types.StoredGame, to?: string): Game {
    const open = (values: object): Game => new Game(unwrap(this.#session.game(portable(values))));
    if (typeof given === "string") return open({ from: given, to });
    const { puzzle, ...played } = "from" in given ? { puzzle: given } : given;
    return open({ ...played, puzzle: linesOf([puzzle as types.Puzzle]) });
  }

  /** The puzzle of a day, written YYYY-MM-DD: as the page and `wordladder play` have it, or a pack's. */
  daily(date: string, pack?: types.SetterFile): types.Puzzle {
    const values = { date, name: pack?.name, pack: pack && markedBytes(pack.content) };
    return puzzlesIn(this.#ask<{ puzzles: string }>("daily", values).puzzles)[0] as types.Puzzle;
  }

  /** Fair puzzles, the same as the command line's for the same seed. Throws ShortfallError. */
  generate(options: types.GenerateOptions = {}): types.Puzzle[] {
    const { puzzles, shortfall, notes } = this.#askNoting<{ puzzles: string; shortfall: string }>(
      "generate",
      { seed: exact("seed", options.seed) },
      options,
    );
    if (shortfall) throw new ShortfallError(shortfall, puzzlesIn(puzzles), notes);
    return puzzlesIn(puzzles);
  }

  /** The puzzles of any pack, with what was missing filled in. `onNote` is told of any problem. */
  readPuzzles(pack: types.Content, options?: types.ReadPackOptions): types.Puzzle[] {
    return puzzlesIn(this.#askNoting("read_puzzles", { pack: markedBytes(pack) }, options).puzzles);
  }

  /** Rechecks a stored pack. `onNote` is told of what is no fault of one puzzle. */
  audit(pack: types.Content, options?: types.PackOptions): types.Audit {
    const { puzzles, problems } = this.#askNoting<types.Audit>(
      "audit",
      { pack: markedBytes(pack) },
      options,
    );
    return { puzzles, problems };
  }

  /** The same ladders in another style. A word that has no clue gets an empty one. */
  restyle(puzzles: Iterable<types.Puzzle>, options: types.RestyleOptions): types.Puzzle[] {
    return puzzlesIn(this.#askNoting("restyle", { puzzles: linesOf(puzzles) }, options).puzzles);
  }

  /** The shape of the whole graph, or of the words of `length` letters. */
  stats(options?: types.LengthOption): types.Stats {
    return this.#ask("stats", {}, options);
  }

  /** A shortest ladder between two words as far apart as any: its steps are the diameter. */
  longestLadder(options?: types.LengthOption): string[] {
    return this.#ask("longest_ladder", {}, options);
  }

  /** How many unordered pairs of words lie each number of steps apart. */
  histogram(options?: types.LengthOption): Map<number, number> {
    return this.#ask("histogram", {}, options);
  }

  /** Each edge once, lazily. */
  edges(options?: types.LengthOption): Generator<types.Pair, void> {
    return drain(this.#ask("edges", {}, options));
  }

  /** The graph in a format that other tools read. */
  export(options?: types.ExportOptions): string {
    return this.#ask("export", {}, options);
  }
}
