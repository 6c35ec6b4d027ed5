// Each of our options is heeded or refused by name, and a pack crosses whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ask } from "../dist/ask.js";
import { camelCase } from "../dist/errors.js";
import { Dictionary, formatPack, leetCode, randomLeetCode } from "../dist/index.js";

const small = new Dictionary(["cat", "cot", "dot", "dog"]);
const pack = '{"from": "cat", "to": "dog"}';
const puzzles = small.readPuzzles(pack);
const ours = new Set([...ask("option_names").values()].flat().map(camelCase));

const method = (name, ...operands) => [name, (options) => small[name](...operands, options)];
const calls = new Map([
  ..."length solve cheapest count all sample diagram dot hint"
    .split(" ")
    .map((name) => method(name, "cat", "dog")),
  ..."fill fillAll order check".split(" ").map((name) => method(name, "cat cot")),
  ..."words wordInfo stats longestLadder histogram edges export with"
    .split(" ")
    .map((name) => method(name)),
  ...["lengths", "solutions"].map((name) => method(name, [["cat", "dog"]])),
  ...["audit", "readPuzzles"].map((name) => method(name, pack)),
  method("restyle", puzzles),
  ["generate", (options) => small.generate({ length: 3, par: 1, ...options })],
  ["new", (options) => new Dictionary([], options)],
  ["read", (options) => Dictionary.read(Buffer.from("cat"), options)],
  ["merge", (options) => Dictionary.merge([{ content: Buffer.from("cat"), ...options }])],
  ["formatPack", (options) => formatPack(puzzles, "html", options)],
  ["leetCode", (options) => leetCode('"a" "b" ["b"]', options)],
  ["randomLeetCode", (options) => randomLeetCode(1, options)],
]);

// Any value suits these, so a bad one cannot show that they were read.
const flags =
  "allowUnlistedEnd extract trace unique reuseEnds ramp wordBank noName index onlyLowercase onNote draft";

for (const [name, call] of calls) {
  test(`${name} ignores none of our options`, () => {
    call({ colour: "green" });
    const ignored = [...ours].filter((option) => {
      try {
        call({ [option]: 1.5 });
        return !flags.includes(option);
      } catch {
        return false;
      }
    });
    assert.deepEqual(ignored, []);
  });
}

test("an option of another call is refused by name", () => {
  for (const [name, option] of [
    ["solve", "only"],
    ["generate", "never"],
    ["count", "trace"],
    ["order", "allowUnlistedEnd"],
    ["hint", "from"],
    ["new", "column"],
    ["new", "threads"],
    ["merge", "moves"],
    ["solve", "onNote"],
  ])
    assert.throws(() => calls.get(name)({ [option]: true }), { options: [option] });
  assert.throws(() => formatPack(puzzles, "csv", { title: "Mine" }), /`title` cannot be used/);
  assert.equal(small.count("cat", "dog", { trace: false, only: undefined }), 1n);
});

test("the types declare every option", () => {
  const types = readFileSync(new URL("../src/types.ts", import.meta.url), "utf8");
  assert.deepEqual(
    [...ours].filter((name) => !types.includes(` ${name}?:`)),
    ["threads"],
  );
});

test("a puzzle keeps the keys that are not ours, through a change of style", () => {
  const own = { my_note: "a", myNote: "b", stars: -4.5, by: { first_name: [null] } };
  const english = new Dictionary();
  const [plain] = english.readPuzzles(JSON.stringify({ from: "cat", to: "ram", ...own }));
  assert.deepEqual(plain, { ...plain, ...own });
  const [clued] = english.restyle([plain], { style: "clued", clues: [["cat", "Tabby"]] });
  assert.deepEqual([clued.clues[0], clued.clues.at(-1)], ["Tabby", english.clue("ram")]);
  assert.deepEqual(JSON.parse(formatPack([clued])), {
    ...plain,
    style: "clued",
    clues: clued.clues,
  });
  assert.deepEqual(
    [small.clue("cat"), small.restyle(puzzles, { style: "clued" })[0].clues[0]],
    [null, ""],
  );
});

test("onNote hears a pack's problems", () => {
  const notes = [];
  new Dictionary().readPuzzles(formatPack(puzzles), { onNote: (note) => notes.push(note) });
  assert.deepEqual(notes, [
    'line 1: this pack was made on "own words", so it cannot be checked against "builtin:english-3"',
  ]);
  const pairs = { content: formatPack(puzzles) };
  assert.throws(() => new Dictionary().generate({ pairs }), /against "builtin:english-3"$/);
});
