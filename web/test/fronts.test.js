// The cases that every front end shares, through the package. See docs/architecture.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
