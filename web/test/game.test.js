// Game, in JavaScript's idiom. The library's tests hold its rules to a model.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Dictionary, Game } from "../dist/index.js";

const english = new Dictionary();

test("a turn says what happened, and the status how it stands", () => {
  const game = english.game("cold", "warm");
  assert.ok(game instanceof Game);
  const turn = { accepted: true, solved: false, stepsLeft: 3, fault: null, message: "" };
  assert.deepEqual(game.play("CORD"), turn);
  for (const word of ["zzzz", "", "\ud800"]) assert.equal(game.play(word).fault, "unknown_word");
  assert.equal(game.hint(), game.status().shownHint);
  assert.deepEqual([game.undo(), game.undo(), game.ladder], [true, false, ["cold"]]);
  for (const word of game.puzzle.solution.slice(1)) game.play(word);
  assert.deepEqual([game.solved, game.status().score], [true, "4 steps and 1 hint: par"]);
  game.dispose();
  assert.throws(() => game.undo(), /disposed/);
});

test("a game is stored as JSON with its puzzle's own keys, and outlives its dictionary", () => {
  const own = new Dictionary();
  const puzzle = { ...own.generate({ style: "scramble" })[0], my_note: "a", myNote: "b" };
  const game = own.game(puzzle);
  own.dispose();
  game.play(puzzle.solution[1]);
  game.hint();
  const stored = JSON.parse(JSON.stringify(game));
  const ladder = puzzle.solution.slice(0, 2);
  assert.deepEqual(stored, { puzzle, ladder, hints: 1, hintsAt: [[ladder[1], 1]] });
  assert.deepEqual(english.game(stored).status(), game.status());
});

test("every game that a release stored goes on", () => {
  const stored = ["", "2/"].flatMap((release) => {
    const file = new URL(`../../tests/released/${release}browser-storage.json`, import.meta.url);
    return Object.values(JSON.parse(readFileSync(file))).map((text) => JSON.parse(text));
  });
  const games = stored.filter((each) => each.ladder);
  assert.equal(games.length, 5);
  for (const { puzzle, ladder, hints, hintsAt = [] } of games) {
    const { puzzle: restored, ...played } = english
      .game({ puzzle, ladder, hints, hintsAt })
      .state();
    assert.deepEqual(played, { ladder, hints, hintsAt });
    // It may gain the name of its style.
    assert.deepEqual({ ...restored, style: puzzle.style }, { style: undefined, ...puzzle });
  }
});

test("what is no game is refused", () => {
  for (const given of ["cold", {}, null]) assert.throws(() => english.game(given), TypeError);
  assert.throws(() => english.game("ugly", "cute"), { code: "bad_argument" });
});

test("any string gets a verdict", () => {
  for (const reply of ["", "\ud800", "\0"])
    assert.equal(english.check(reply, { from: "cold", to: "warm", extract: true }).score, 0);
});
