// The engine in a heap of 64 MiB, so that running out is quick.
import assert from "node:assert/strict";
import { test } from "node:test";

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength / 65536 + pages > 1024) throw new RangeError("no more memory");
  return grow.call(this, pages);
};
const { Dictionary, letters } = await import("../dist/index.js");

const words = ["hot", "dot", "dog", "lot", "log", "cog"];
const outOfMemory = { name: "WordLadderError", code: "limit", message: /out of memory/ };
const english = new Dictionary();
const before = english.solve("cold", "warm");

test("an argument that does not fit harms nothing", () => {
  const huge = "abcdefghijklmno\n".repeat(5 << 20);
  for (const call of [
    () => Dictionary.read(huge),
    () => Dictionary.read(Buffer.from(huge)),
    () => new Dictionary([huge]),
    () => english.with({ avoid: [huge] }),
    () => english.length(huge, "warm"),
    () => english.audit(new Uint8Array(2 ** 32 - 1)),
    () => letters(huge),
  ]) {
    assert.throws(call, outOfMemory);
    assert.deepEqual(english.solve("cold", "warm"), before);
  }
});

test("small dictionaries are small, and a heap full of them stays sound", () => {
  const kept = [];
  assert.throws(() => {
    for (;;) kept[kept.push(new Dictionary(words)) - 1].length("hit", "cog");
  }, outOfMemory);
  assert.ok(kept.length > 2 ** 26 / 10_000, `${kept.length} fitted`);
  for (const call of [
    () => english.words(),
    () => english.export(),
    () => new Dictionary().stats(),
  ])
    assert.throws(call, outOfMemory);
  for (const dictionary of kept.splice(1)) dictionary.dispose();
  assert.equal(kept[0].length("hit", "cog"), 5);
  assert.deepEqual(english.solve("cold", "warm"), before);
});
