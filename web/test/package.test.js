// The packed module, installed outside the checkout and held to the command line.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { folder, saved, web } from "./installed.js";

const wordladder = await import(pathToFileURL(saved("use.js", 'export * from "wordladder";')));
const { Dictionary, ladderLength, ShortfallError, WordLadderError } = wordladder;

const printed = (...words) => spawnSync(process.env.WORDLADDER, words).stdout.toString();
const english = new Dictionary();

test("solves the problem itself, and cold to warm", () => {
  const words = ["hot", "dot", "dog", "lot", "log", "cog"];
  assert.equal(ladderLength("hit", "cog", new Set(words)), 5);
  assert.equal(ladderLength("hit", "cog", words.slice(0, -1)), 0);
  assert.deepEqual(english.solve("cold", "warm").ladder, ["cold", "cord", "card", "ward", "warm"]);
  assert.equal(
    printed("--version"),
    `wordladder ${wordladder.version} (Unicode ${wordladder.unicodeVersion})\n`,
  );
});

test("holds the whole built-in list", () => {
  const editions = [1, 2, 3].map((number) => new Dictionary(`builtin:english-${number}`));
  const grade = (list, word) => {
    if (!list.has(word)) return "-";
    return list.isCommon(word) ? "C" : list.isOffensive(word) ? "O" : "U";
  };
  for (const line of readFileSync(join(web, "../data/english.tsv"), "utf8").trim().split("\n")) {
    const [word, , ...grades] = line.replaceAll("X", "-").split("\t").slice(0, -1);
    assert.equal(editions.map((list) => grade(list, word)).join(), grades.join(), word);
  }
  assert.equal(english.size, JSON.parse(printed("stats", "--json")).words);
});

test("its types serve a strict TypeScript program", () => {
  const source = `import { Dictionary, type Move, type Puzzle } from "wordladder";
    import { load } from "wordladder/lazy";
    export const later: Dictionary = new (await load()).Dictionary();
    export const moves: Move[] = ${JSON.stringify([...wordladder.knownMoves.keys()])};
    export const puzzles: Puzzle[] = new Dictionary().generate({ par: [4, 5] });
    // @ts-expect-error A count is a bigint.
    export const count: number = new Dictionary().count("a", "i");`;
  const options = ["--strict", "--noEmit", "--module", "nodenext", saved("typed.ts", source)];
  const done = spawnSync(join(web, "node_modules/.bin/tsc"), options, { cwd: folder });
  assert.equal(done.status, 0, done.stdout.toString());
});

for (const moves of [
  ["substitute"],
  ["substitute", "insert-delete", "anagram"],
  ["insert-delete", "swap"],
]) {
  for (const alphabet of [[..."abCd"], ["ß", "Σ", "İ", "👍🏽", "e\u0301"]]) {
    test(`answers as the command line does: ${moves} over ${alphabet}`, () => {
      let state = 1;
      const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
      const words = Array.from({ length: 150 }, () =>
        Array.from({ length: pick([3, 4, 4]) }, () => pick(alphabet)).join(""),
      );
      const options = [
        "--words",
        saved("words.json", JSON.stringify(words)),
        "--moves",
        moves.join(),
      ];
      const asked = (...command) => JSON.parse(printed(...command, ...options, "--json"));
      const dictionary = new Dictionary(words).with({ moves });
      for (let round = 0; round < 12; round++) {
        const [a, b] = [pick(words), pick(words)];
        const { count, ladders, ...solution } = asked("solve", a, b, "--all");
        assert.deepEqual(dictionary.solve(a, b), solution);
        assert.equal(dictionary.length(a, b), solution.length);
        assert.equal(dictionary.count(a, b), BigInt(count));
        assert.deepEqual([...dictionary.all(a, b)], ladders);
        assert.deepEqual(dictionary.hint(a, b).next, asked("hint", a, b).next);
        const { valid, par } = asked("check", a, b);
        assert.deepEqual(
          [dictionary.check([a, b]).valid, dictionary.check([a, b]).par],
          [valid, par],
        );
      }
    });
  }
}

test("the same seed gives the same puzzles", () => {
  const options = {
    count: 365,
    par: [5, 7],
    seed: 2n ** 63n,
    unique: true,
    startDate: "2027-01-01",
  };
  const flags = `--count 365 --par 5-7 --seed ${2n ** 63n} --unique --start-date 2027-01-01`;
  const lines = printed("generate", ...flags.split(" "))
    .trim()
    .split("\n");
  assert.deepEqual(english.generate(options), lines.map(JSON.parse));
  assert.throws(() => english.generate({ par: 99 }), ShortfallError);
});

test("the index gives the lengths that a search does, and tells what it holds", () => {
  const indexed = english.with({ index: true });
  indexed.prepare("cold");
  assert.ok(indexed.isIndexed("warm"));
  const words = english.words({ length: 4 });
  for (const [at, word] of words.entries())
    assert.equal(indexed.length(word, words.at(-at)), english.length(word, words.at(-at)));
  const cramped = indexed.with({ indexBytes: indexed.indexUsage().bytes - 1 });
  assert.deepEqual([cramped.length("cold", "warm"), cramped.isIndexed("warm")], [5, false]);
  assert.ok(cramped.indexUsage().refused > 0);
});

test("counts and offsets have any size", () => {
  const words = Array.from({ length: 70 }, (_, done) =>
    ["aa", "ab", "ba", "bb"].map((pair) => "bb".repeat(done) + pair + "aa".repeat(69 - done)),
  ).flat();
  const [dictionary, from, to] = [new Dictionary(words), words[0], words.at(-1)];
  assert.equal(dictionary.count(from, to), 2n ** 70n);
  assert.equal([...dictionary.all(from, to, { offset: 2n ** 70n - 3n })].length, 3);
  assert.equal([...dictionary.all(from, to, { limit: 2 })].length, 2);
});

test("reads files, with the library's notes and errors", () => {
  const read = Dictionary.read(gzipSync("My words:\n\nBär\r\nbar\r\n"), { name: "mine" });
  assert.deepEqual([read.size, read.has("BÄR")], [2, true]);
  assert.match(read.notes[0], /^mine: .*My words/);
  const latin = Buffer.from("bar\nbär\n", "latin1");
  assert.throws(
    () => Dictionary.read(latin, { name: "old" }),
    /^WordLadderError: old:2: .*encoding/,
  );
  assert.ok(Dictionary.read(latin, { encoding: "windows-1252" }).has("bär"));
  const counted = new Dictionary(
    new Map([
      ["bar", 1],
      ["car", 9],
    ]),
    { commonTop: 1 },
  );
  assert.deepEqual([counted.isCommon("bar"), counted.isCommon("car")], [false, true]);
});

test("merges sources, and lists its words", () => {
  const table = { content: "a,b\nxx,cot\nyy,cog\n", column: "b", name: "table" };
  const merged = Dictionary.merge([
    new Set(["cat"]),
    new Map([
      ["dog", 8],
      ["dogs", 1],
    ]),
    table,
  ]);
  assert.deepEqual(merged.words(), ["cat", "cog", "cot", "dog", "dogs"]);
  assert.deepEqual(merged.words({ length: 4 }), ["dogs"]);
  assert.deepEqual(
    ["dog", "dogs", "emu"].map((word) => merged.rarity(word)),
    [0, 2, null],
  );
  assert.equal(Dictionary.merge(["builtin:english", ["colx"]]).size, english.size + 1);
  assert.deepEqual(merged.closeSpellings("dgo"), ["dog"]);
  assert.equal([...merged.edges()].map((edge) => edge.join("\t") + "\n").join(""), merged.export());
  assert.equal(merged.export(), "cat\tcot\ncog\tcot\ncog\tdog\n");
  assert.deepEqual(wordladder.parseLeetCode('"a" "b" ["b"]'), {
    begin: "a",
    end: "b",
    words: ["b"],
  });
});

test("answers pasted LeetCode cases, and makes them", () => {
  const text = '"a" "b" ["b"]\n"a" "b" []';
  assert.deepEqual(wordladder.leetCode(text), [2, 0]);
  assert.deepEqual(wordladder.leetCode(text, { problem: 126 }), [[["a", "b"]], []]);
  const lines = wordladder
    .randomLeetCode(8, { problem: 433, seed: 2 })
    .flatMap(({ begin, end, words }) => [begin, end, words])
    .map((line) => JSON.stringify(line) + "\n");
  assert.equal(lines.join(""), printed(..."leetcode --random 8 --problem 433 --seed 2".split(" ")));
});

test("follows letter rules, an .aff file and a tie", () => {
  const dutch = new Dictionary(["wijn", "win"], { letters: "dutch" });
  assert.deepEqual(dutch.letters("wijn"), ["w", "ij", "n"]);
  assert.deepEqual(dutch.changedLetters("win", "wijn"), [1]);
  assert.equal(dutch.with({ moves: "substitute" }).spelling("WĲN"), "wijn");
  const stems = Uint8Array.from("2\nm\xB1ka\nrek/N\n", (byte) => byte.charCodeAt(0));
  const affixes = "SET ISO8859-2\nNEEDAFFIX N\n";
  assert.deepEqual(Dictionary.read(stems, { affixes }).words(), ["mąka"]);
  const level = new Map(Object.entries({ cat: 1, cot: 1 }));
  assert.match(new Dictionary(level, { commonTop: 1 }).notes[0], /`commonTop` ends in a tie/);
});

test("writes packs as the command line does", () => {
  const puzzles = english.generate({ count: 3, startDate: "2027-01-01" });
  for (const format of ["jsonl", "csv", "html"]) {
    const flags = `--count 3 --start-date 2027-01-01 --format ${format}`;
    assert.equal(wordladder.formatPack(puzzles, format), printed("generate", ...flags.split(" ")));
  }
});

test("gives advice in its own words, or in an app's", () => {
  const table = "english,french\ndog,chien\ncat,chat\n";
  assert.throws(
    () => Dictionary.read(table),
    /`column`, take every cell with `inputFormat: "words"`/,
  );
  const spellOption = (option) => (option === "column" ? "the menu" : undefined);
  assert.throws(() => Dictionary.read(table, { spellOption }), /; pick one with the menu or save/);
  assert.throws(() => english.generate({ par: 99 }), { code: "shortfall", message: /widen `par`/ });
});

test("takes options that are inherited, computed or null", () => {
  const free = Object.create({ allowUnlistedEnd: true });
  assert.equal(english.count("cold", "colx", free), 1n);
  class Paging {
    offset = null;
    get limit() {
      return 2;
    }
  }
  assert.equal([...english.all("cold", "warm", new Paging())].length, 2);
  assert.equal(Dictionary.read("cat\n", { column: null, name: null }).size, 1);
});

test("bad arguments are refused, and leave the engine whole", () => {
  for (let round = 0; round < 20000; round++)
    assert.throws(() => english.solve("", "a"), WordLadderError);
  assert.throws(() => english.has("a\ud800b"), WordLadderError);
  assert.throws(() => english.generate({ count: 1.5 }), /count/);
  assert.throws(() => english.generate({ seed: -1 }), /seed/);
  assert.throws(() => english.all("cold", "warm", { offset: 2 ** 70 }), /bigint/);
  assert.throws(() => new Dictionary("cat cot"), TypeError);
  assert.throws(() => english.length(1, 2), TypeError);
  assert.throws(() => english.solve(1.5, "a"), TypeError);
  assert.throws(() => english.lengths(["ab", "cd"]), TypeError);
  assert.equal(english.length("cold", "warm"), 5);
});

test("the lazy entry can be required, and gives all that the main one does", async () => {
  const require = createRequire(join(folder, "use.js"));
  assert.deepEqual(await require("wordladder/lazy").load(), { ...wordladder });
  const program = `const { load } = require("wordladder/lazy");
    load("file:///nowhere.wasm")
      .catch(() => load(require("fs").readFileSync(require.resolve("wordladder/engine.wasm"))))
      .then(({ Dictionary }) => console.log(new Dictionary().length("cold", "warm")));`;
  assert.equal(String(spawnSync(process.execPath, [saved("old.cjs", program)]).stdout), "5\n");
});

test("a slip gets the right result or a clear error", () => {
  const small = new Dictionary(["cat", "act"], { moves: "anagram", context: 1, speed: 2 });
  assert.equal(small.length("cat", "act"), 2);
  const slips = {
    moves: () => new Dictionary([], { move: ["anagram"] }),
    only: () => small.with({ olny: "clean" }),
    commonTop: () => small.with({ common_top: 1 }),
    allowUnlistedEnd: () => small.length("cat", "tac", { allowUnlistedEnds: true }),
    algorithm: () => small.solve("cat", "act", { algoritm: "bfs" }),
    length: () => small.generate({ lenght: 3 }),
    column: () => Dictionary.merge([{ content: "cat", colum: 1 }]),
  };
  for (const [name, slip] of Object.entries(slips))
    assert.throws(slip, { name: "WordLadderError", message: new RegExp(`mean .*${name}`) });
  assert.throws(() => Dictionary.read(new Blob(["cat"])), /TypeError.*arrayBuffer/);
  assert.throws(() => small.audit(new Blob([""])), /TypeError.*arrayBuffer/);
  const inside = new DataView(new TextEncoder().encode("a cat").buffer, 2);
  assert.deepEqual(Dictionary.read(inside).words(), ["cat"]);
  assert.deepEqual(Dictionary.read("bär", { encoding: "windows-1252" }).words(), ["bär"]);
  const ladders = small.all("cat", "act");
  small.dispose();
  small.dispose();
  assert.throws(() => small.size, /WordLadderError.*disposed/);
  assert.throws(() => small.with({}), /WordLadderError.*disposed/);
  assert.deepEqual([...ladders], [["cat", "act"]]);
});

test("a setter's inputs may be files or values", () => {
  const [themed] = english.generate({ theme: { name: "heat", items: [["warm", "cold"]] } });
  assert.deepEqual([themed.theme, themed.from, themed.to], ["heat", "warm", "cold"]);
  const theme = [{ name: "heat.txt", content: "warm\ncold\n" }];
  assert.equal(english.generate({ theme })[0].theme, "heat");
  assert.throws(() => english.generate({ theme, exclude: [themed] }), ShortfallError);

  const own = { pairs: { content: "cold warm" }, style: "clued" };
  const content = Buffer.from("cold\tGelé\n", "latin1");
  const clued = english.generate({ ...own, clues: { content }, encoding: "latin1" });
  assert.deepEqual(english.generate({ ...own, clues: new Map([["cold", "Gelé"]]) }), clued);
  assert.deepEqual(english.readPuzzles(wordladder.formatPack(clued)), clued);
  assert.match(wordladder.formatPack(clued, "html", { title: "Froid" }), /<h1>Froid/);

  const notes = [];
  const unfair = { pairs: [["ugly", "cute"]], onNote: (note) => notes.push(note) };
  const expected = ['pairs:1: cannot set "ugly" to "cute": no ladder joins them'];
  assert.throws(() => english.generate(unfair), { notes: expected });
  assert.deepEqual(notes, expected);
});
