// A player's games from one day, tab and release to the next.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  download,
  drop,
  follow,
  isInView,
  ladder,
  open,
  passMidnight,
  phone,
  play,
  press,
  reload,
  settled,
  status,
  text,
  visit,
} from "./browser.js";
import { own, puzzleOn } from "./daily.js";

const totals = (page) => page.locator("#record-totals dd").allTextContents();

test("past midnight, offers the new puzzle, and keeps yesterday's and the streak", async (t) => {
  const page = await open(t, "#play");
  const { solution } = puzzleOn(14);
  await play(page, solution[1]);
  await passMidnight(page);
  assert.match(await text(page, "play-offer"), /A new ladder is ready/);
  await play(page, solution[2]);
  await reload(page);
  assert.deepEqual(await own(page), [puzzleOn(15).from]);
  await follow(page, "Finish yesterday’s ladder");
  await play(page, ...solution.slice(3));
  await press(page, "Play today’s ladder");
  await play(page, ...puzzleOn(15).solution.slice(1));
  assert.deepEqual(await totals(page), ["2", "2", "2"]);

  await follow(page, "13 March");
  await play(page, ...puzzleOn(13).solution.slice(1));
  assert.deepEqual(await totals(page), ["2", "2", "3"]);
  assert.deepEqual(await page.locator("#record-scores dd").allTextContents(), [..."30000"]);
  assert.equal(await page.locator("#archive-days .solved").count(), 3);
});

test("two tabs lose no move and no win", async (t) => {
  const first = await open(t, "#play?from=cold&to=warm");
  const second = await first.context().newPage();
  // It must not rely on being told.
  await second.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await visit(second, first.url());
  await play(first, "cord", "card", "ward");
  await press(second, "Hint");
  await play(second, "qqqq");
  assert.deepEqual(await own(second), ["cold", "cord", "card", "ward"]);
  await first.getByText("1 step to go").waitFor();
  await play(first, "warm");
  await press(second, "Hint");
  await reload(first);
  for (const page of [first, second])
    assert.match(await text(page, "play-score"), /4 steps and 1 hint: par/);
});

test("opens a game stored in version 1, and leaves a later one alone", async (t) => {
  const page = await open(t, "#play");
  const key = "wordladder/english/daily/20270314";
  const store = async (text) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await reload(page);
  };
  await store(`{"version": 1, "hints": 2, "ladder": ["cat", "cot"], "puzzle": {"format": 1,
    "from": "cat", "to": "cog", "moves": ["substitute"], "par": 2,
    "solution": ["cat", "cot", "cog"], "count": "1", "difficulty": 9}}`);
  await play(page, "cog");
  assert.match(await text(page, "play-score"), /Solved with 2 steps and 2 hints/);

  await store('{"version": 2}');
  await press(page, "Hint");
  assert.match(await text(page, "play-unsaved"), /cannot be saved/);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), '{"version": 2}');
  await store("{broken");
  assert.equal((await ladder(page, "Your ladder")).length, 1);
});

test("opens the games and addresses of the first release", async (t) => {
  const file = new URL("../../tests/released/browser-storage.json", import.meta.url);
  const stored = JSON.parse(readFileSync(file));
  const [daily, practice] = Object.values(stored).map((game) => JSON.parse(game));
  const page = await open(t, "#play?length=4&par=5&seed=1");
  assert.match(await text(page, "play-goal"), /Par is 5/);
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await reload(page);
  assert.deepEqual(await ladder(page, "Your finished ladder"), practice.ladder);
  await visit(page, "#play?day=2026-12-25");
  assert.deepEqual(await own(page), daily.ladder);
  await play(page, ...daily.puzzle.solution.slice(daily.ladder.length));
  assert.match(await text(page, "play-score"), /1 hint: par/);
});

test("keeps a stored game on the edition that it was set on", async (t) => {
  const page = await open(t, "#play");
  const puzzle = { from: "gray", to: "prey", par: 2, solution: ["gray", "pray", "prey"] };
  for (const [list, said] of [
    [undefined, /"grey" is not in the word list/],
    ["builtin:english-2", /1 step so far/],
  ]) {
    const game = JSON.stringify({
      version: 1,
      hints: 0,
      ladder: ["gray"],
      puzzle: { ...puzzle, list },
    });
    await page.evaluate(
      (game) => localStorage.setItem("wordladder/english/daily/20270314", game),
      game,
    );
    await reload(page);
    await play(page, "grey");
    assert.match(await status(page), said);
  }
});

test("a double tap on a day in the archive opens it, and does no more", async (t) => {
  const page = await open(t, "#play?day=2027-03-10", phone);
  const { solution } = puzzleOn(10);
  await play(page, solution[1]);
  const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
  await visit(page, "#play");
  const day = page.getByRole("link", { name: "10 March, begun" });
  const [x, y] = [undo.x + undo.width / 2, undo.y + undo.height / 2];
  await day.evaluate((link, y) => scrollBy(0, link.getBoundingClientRect().top + 22 - y), y);
  const { x: left, width } = await day.boundingBox();
  const across = Math.min(left + width / 2, x + undo.width / 2 - 2);
  await page.touchscreen.tap(across, y);
  await settled(page);
  await page.touchscreen.tap(across, y);
  await settled(page);
  const under = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).textContent,
    [across, y],
  );
  assert.deepEqual([under, await own(page)], ["Undo", solution.slice(0, 2)]);
});

test("left open past midnight, the record and the archive are the new day's", async (t) => {
  const page = await open(t);
  await page.clock.setFixedTime(new Date(2027, 2, 13, 12));
  await visit(page, "#play");
  await play(page, ...puzzleOn(13).solution.slice(1));
  await page.clock.setFixedTime(new Date(2027, 2, 14, 12));
  await reload(page);
  await play(page, puzzleOn(14).solution[1]);
  assert.deepEqual(await totals(page), ["1", "1", "1"]);
  await passMidnight(page);
  assert.deepEqual(await totals(page), ["0", "1", "1"]);
  assert.equal(await page.locator("#archive-days [aria-current]").textContent(), "15");
});

test("a style that was finished yesterday gives way to today's ladder", async (t) => {
  for (const comeBack of [async () => {}, reload]) {
    const page = await open(t, "#play", phone);
    await follow(page, "Clued");
    await play(page, ...puzzleOn(14, "clued").solution.slice(1, -1));
    await passMidnight(page);
    await comeBack(page);
    assert.deepEqual(await own(page), [puzzleOn(15).from]);
    assert.ok((await page.locator(".clue").count()) > 3);
  }
});

test("with the storage full, the result says so, and the record file has the game", async (t) => {
  const page = await open(t, "#play?from=cat&to=cot", phone);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`other ${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await play(page, "cot");
  assert.match(await text(page, "play-score"), /Solved/);
  assert.match(await text(page, "play-unsaved"), /cannot be saved/);
  assert.ok(await isInView(page, "#play-unsaved"));
  assert.match((await download(page, "Save record"))[1], /"ladder":\["cat","cot"\]/);
});

test("asks for lasting storage, and a record file adds to another browser's games", async (t) => {
  const page = await open(t, "#play");
  await page.evaluate(
    () => void (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  await play(page, ...puzzleOn(14).solution.slice(1));
  assert.equal(await page.evaluate(() => window.hasAsked), true);
  await follow(page, "13 March");
  await play(page, puzzleOn(13).solution[1]);
  const [name, record] = await download(page, "Save record");

  const other = await open(t, "#play?day=2027-03-13");
  await play(other, ...puzzleOn(13).solution.slice(1));
  await drop(other, name, record);
  assert.equal(
    await text(other, "record-note"),
    "Restored 1 game, and kept 1 that you had already.",
  );
  await reload(other);
  assert.deepEqual(await totals(other), ["2", "2", "2"]);
  await other
    .locator("#record-file")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(record.slice(0, 200)) });
  await settled(other);
  assert.match(await text(other, "record-note"), /damaged/);
});
