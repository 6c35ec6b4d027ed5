// The cases that every front end shares, through the package. See docs/architecture.md.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary } from "../dist/index.js";

const file = (name) => readFileSync(new URL(`../../tests/fronts/${name}`, import.meta.url));
const camelCase = (name) => name.replace(/_(.)/g, (_, next) => next.toUpperCase());

function inCamelCase(value) {
  if (Array.isArray(value)) return value.map(inCamelCase);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [camelCase(name), inCamelCase(field)]),
  );
}

function answer({
  call,
  dictionary: { words = "words.txt", ...rules } = {},
  operands = [],
  options,
}) {
  const dictionary = words.startsWith("builtin:")
    ? new Dictionary(words, inCamelCase(rules))
    : Dictionary.read(file(words), { name: words, ...inCamelCase(rules) });
  const method = call === "ladders" ? "all" : camelCase(call);
  const found = dictionary[method](
    ...(call === "audit" ? operands.map(file) : operands),
    inCamelCase(options),
  );
  if (found instanceof Map) return Object.fromEntries(found);
  if (typeof found === "bigint") return String(found);
  return found[Symbol.toStringTag] === "Generator" ? [...found] : found;
}

for (const [index, line] of String(file("cases.jsonl")).trim().split("\n").entries()) {
  const { result, error, ...request } = JSON.parse(line);
  test(`case ${index + 1}: ${request.call}`, () => {
    if (!error) return assert.deepEqual(answer(request), inCamelCase(result));
    const options = error.options.map(camelCase);
    const message = new RegExp(options.map((name) => `\`${name}[:\`]`).join(".*"));
    assert.throws(() => answer(request), { name: "WordLadderError", ...error, options, message });
  });
}

for (const name of readdirSync(new URL("../../tests/fronts/saved", import.meta.url))) {
  test(`${name} serves as every kind of input`, () => {
    const english = new Dictionary();
    const content = file(`saved/${name}`);
    const encoding = /-in-(.*)\./.exec(name)?.[1];
    const words = name.includes("spaces") ? "cat,cot,dog,dot" : "cat,dog";
    assert.equal(Dictionary.read(content, { encoding }).words().join(), words);
    for (const puzzles of [
      english.generate({ pairs: { content }, encoding }),
      english.generate({ theme: { content }, count: 2, par: 1, encoding }),
      english.readPuzzles(content, { encoding }),
    ])
      assert.deepEqual(puzzles.map(({ from, to }) => from + to).sort(), ["catcot", "dogdot"]);
    const own = { from: "cat", to: "cut", encoding };
    const [{ clues }] = english.generate({ ...own, style: "clued", clues: { content } });
    assert.equal(clues[0], name.includes("loose") ? "cot" : "It purrs, café");
    assert.throws(() => english.generate({ ...own, exclude: { content } }), { code: "shortfall" });
  });
}

test("an ambiguity has its choices", () => {
  const choices = ["words", "definitions", "lines"].map((value) => ({
    option: "inputFormat",
    value,
    example: "",
  }));
  assert.throws(() => Dictionary.read("pen tool\npet animal"), { choices });
});

test("decodes as the browser does, across the ends of blocks", () => {
  const kanji = Buffer.from("fbfc8740ea9f0a", "hex");
  const many = Buffer.concat(Array(9000).fill(kanji));
  assert.deepEqual(Dictionary.read(many, { encoding: "cp932" }).words(), ["髙①堯"]);
  assert.deepEqual(
    Dictionary.read(Buffer.from([0x9c, 0x75, 0x66]), { encoding: "cp1252" }).words(),
    ["œuf"],
  );
  const cut = Buffer.concat([kanji, kanji.subarray(0, 1)]);
  assert.throws(() => Dictionary.read(cut, { encoding: "cp932" }), {
    code: "bad_encoding",
    line: 2,
  });
  assert.throws(() => Dictionary.read(kanji, { encoding: "klingon" }), /unknown `encoding`/);
});
