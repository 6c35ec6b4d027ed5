import assert from "node:assert/strict";
import { test } from "node:test";
import { judge, ladderLength } from "../dist/index.js";

const patient = { timeLimit: 60 };

test("accepts a right solution, and shrinks and explains a wrong one", () => {
  assert.equal(judge(ladderLength, patient).verdict, "accepted");
  const wrong = judge((...given) => Math.max(0, ladderLength(...given) - 1), patient);
  assert.deepEqual([wrong.expected, wrong.got, wrong.case.words.length], [2, 1, 1]);
  assert.match(wrong.report, /It counts steps/);
});

test("a function's name tells the problem", () => {
  const { findLadders, minMutation } = { findLadders: () => [], minMutation: () => -1 };
  assert.equal(judge(findLadders, patient).expected[0].length, 2);
  assert.equal(judge(minMutation, patient).expected, 1);
});

test("garbage, a crash and a hang are verdicts", () => {
  assert.equal(judge(() => undefined, patient).got, "undefined");
  assert.match(judge((begin) => begin.push(1), patient).got, /^TypeError.*push/);
  const spins = () => {
    for (;;);
  };
  assert.equal(judge(spins, { timeLimit: 0.02 }).verdict, "slow");
});
