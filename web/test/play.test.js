import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Dictionary } from "../dist/index.js";
import { test } from "node:test";
import {
  cli,
  cutTiles,
  doubleTap,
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
  site,
  status,
  text,
  visit,
} from "./browser.js";

const days = String(readFileSync(new URL("../../data/days.tsv", import.meta.url)))
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));
const english = new Dictionary();
const second = new Dictionary("builtin:english-2");

/** That of a day in March 2027. */
function puzzleOn(day, style) {
  const [from, to, theme, edition] = days[69 + day];
  const list = edition ? second : english;
  return list.readPuzzles(JSON.stringify({ from, to, theme, style }))[0];
}

const own = (page) => ladder(page, "Your ladder");
const totals = (page) => page.locator("#record-totals dd").allTextContents();

test("the days are fair, rise through each week, and repeat no pair for two years", () => {
  assert.ok(days.length > 731 && days.length % 7 === 0);
  // This throws for a pair that is unfair, lacks a clue or comes twice.
  const pairs = days.map(([from, to]) => [from, to]);
  second.generate({ pairs, style: "scramble" });
  const difficulties = second.readPuzzles(pairs.join("\n")).map((each) => each.difficulty);
  const falls = difficulties.filter((each, day) => day % 7 > 0 && each < difficulties[day - 1]);
  assert.deepEqual(falls, []);
  assert.equal(new Date("2026-12-21").getUTCDay(), 1);
});

test("a day is on the newest edition unless that would change its par", () => {
  const moved = ([from, to]) => english.length(from, to) !== second.length(from, to);
  assert.deepEqual(
    days.filter(moved),
    days.filter((day) => day[3] === "builtin:english-2"),
  );
  const pairs = days.filter((day) => !day[3]).map(([from, to]) => [from, to]);
  assert.equal(english.generate({ pairs, style: "clued" }).length, pairs.length);
});

test("a day and a link keep their par, and today's words are accepted", async (t) => {
  const page = await open(t, "#play?day=2027-01-01");
  assert.match(
    await text(page, "play-goal"),
    new RegExp(`melt into stew.*Par is ${second.length("melt", "stew") - 1}`),
  );
  const via = second.solve("pen", "gym").ladder.slice(1, -1);
  assert.ok(via.length + 2 > english.length("pen", "gym"));
  const key = Buffer.from(JSON.stringify([via, []])).toString("base64url");
  await visit(page, `#play?from=pen&to=gym&style=clued&key=${key}`);
  await play(page, ...via, "gym");
  assert.match(await text(page, "play-score"), /: par/);
  await visit(page, "#play?from=ape&to=man");
  await play(page, "app");
  assert.match(await status(page), /1 step so far/);
});

test("a stored game's hints go round an offensive word, and its par hides one", async (t) => {
  const page = await open(t, "#play");
  const { ladder: solution } = second.solve("rope", "jade");
  const puzzle = { from: "rope", to: "jade", par: 3, solution, list: "builtin:english-2" };
  const game = JSON.stringify({ version: 1, hints: 0, ladder: ["rope"], puzzle });
  await page.evaluate(
    (game) => localStorage.setItem("wordladder/english/daily/20270314", game),
    game,
  );
  await reload(page);
  for (let hint = 0; hint < 4; hint++) await press(page, "Hint");
  const way = second.hint("rope", "jade");
  assert.match(
    await status(page),
    new RegExp(`^${way.stepsLeft} steps to go.*Play "${way.next[0]}"`),
  );
  await play(page, ...second.with({ only: "clean" }).solve("rope", "jade").ladder.slice(1));
  assert.equal(await page.getByRole("button", { name: "Show a hidden word" }).count(), 1);
  assert.doesNotMatch(await page.content(), /\brape\b/);
});

test("plays the daily game to its end, and shares a result that spoils nothing", async (t) => {
  const { solution, par } = puzzleOn(14, "plain");
  const page = await open(t, "#play?utm_source=x", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.equal((await text(page, "play-theme")).toLowerCase(), days[83][2]);
  await play(page, "qqqq");
  assert.match(await status(page), /not in the/);
  await play(page, solution[1], solution[2]);
  await press(page, "Undo");
  await press(page, "Hint");
  await reload(page);
  assert.deepEqual(await own(page), solution.slice(0, 2));
  assert.ok((await status(page)).includes(`Clue: ${english.clue(solution[2])}`));
  for (const level of [1, 2, 3, 3]) {
    await press(page, "Hint");
    const { clue } = cli(`hint ${solution[1]} ${solution.at(-1)} --level ${level}`);
    assert.ok((await status(page)).endsWith(clue));
  }
  await play(page, ...solution.slice(2));
  await reload(page);
  assert.equal(await text(page, "play-score"), `Solved with ${par} steps and 4 hints: par.`);
  assert.deepEqual(await ladder(page, "Your finished ladder"), solution);
  await press(page, "Share result");
  await page.getByText("Copied:").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `Word ladder 2027-03-14\n${"🟩".repeat(par)} ${par} steps and 4 hints: par\n${site}#play?day=2027-03-14`,
  );
});

test("a hint never leads back through a word already played", async (t) => {
  const page = await open(t, "#play?from=cold&to=warm");
  await play(page, "colt");
  for (let hint = 0; hint < 5; hint++) await press(page, "Hint");
  const [next] = english.hint("colt", "warm", { played: ["cold"] }).next;
  assert.ok((await status(page)).endsWith(`Play "${next}".`));
});

test("offers the clued and scrambled styles", async (t) => {
  const { solution, clues } = puzzleOn(14, "clued");
  const page = await open(t, "#play");
  await follow(page, "Clued");
  assert.deepEqual(await page.locator(".clue").allTextContents(), clues);
  await play(
    page,
    english.neighbors(solution[0]).find((word) => word !== solution[1]),
  );
  assert.match(await status(page), /is a word, but not the one that fits/);
  await follow(page, "Scrambled");
  const jumbled = await page.locator("#play-jumble li").allTextContents();
  assert.notDeepEqual(jumbled, clues.slice(1, -1));
  assert.deepEqual(jumbled.toSorted(), clues.slice(1, -1).toSorted());
  await play(page, ...solution.slice(1, -1));
  assert.deepEqual(await ladder(page, "Your finished ladder"), solution);
  assert.match(await text(page, "play-score"), /steps and clues: par/);
});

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

test("on a phone, messages are in view, buttons stay put, and words are whole", async (t) => {
  const page = await open(t, "#play?from=flour&to=bread", phone);
  await play(page, "floor", "flood", "blood", "bloom", "gloom", "groom", "broom");
  const isStatusWhole = () =>
    page.locator("#play-status").evaluate((said) => {
      const { top, bottom } = said.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && said.scrollHeight <= said.clientHeight;
    });
  await play(page, "qqqqq");
  assert.ok(await isStatusWhole());
  for (let hint = 0; hint < 3; hint++) await press(page, "Hint");
  assert.ok(await isStatusWhole());
  await doubleTap(page, "Undo");
  assert.equal((await own(page)).at(-1), "gloom");
  await play(page, "groom", "broom", "brood", "broad", "bread");
  assert.match(await text(page, "play-score"), /4 over par/);
  assert.equal(await cutTiles(page), 0);
  await visit(page, "#play?day=2026-12-26&style=scramble");
  assert.ok(await isStatusWhole());
});

test("a link names any puzzle, or gets a plain message", async (t) => {
  const page = await open(t, "#play?from=snow&to=gift");
  assert.match(
    await text(page, "play-goal"),
    new RegExp(`snow into gift.*Par is ${cli("solve snow gift").steps}`),
  );
  for (const [query, said] of [
    ["length=4&par=5&seed=1)", /link is damaged/],
    ["day=2027-03-14)", /link is damaged/],
    ["from=cat&to=dog&style=clued&key=x)", /link is damaged/],
    ["from=cold&to=warm)", /not in the word list. Did you mean warm/],
    ["day=2027-04-01", /not out yet/],
  ]) {
    await visit(page, `#play?${query}`);
    assert.match(await text(page, "play-trouble"), said);
  }
});

test("sets practice puzzles by length and par, which can be shared unfinished", async (t) => {
  const page = await open(t, "#play");
  await page.getByRole("spinbutton", { name: "Letters" }).fill("5");
  await page.getByRole("spinbutton", { name: "Par" }).fill("7");
  await press(page, "Practice puzzle");
  assert.match(await text(page, "play-goal"), /Turn \w{5} into \w{5}\..* Par is 7/);
  await press(page, "Share this puzzle");
  const friend = await open(t, await page.locator(".shared").textContent());
  assert.equal(await text(friend, "play-goal"), await text(page, "play-goal"));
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

test("a move is played while the clues are stalled, and a hint does without them", async (t) => {
  const page = await open(t, "#play?from=cold&to=warm");
  await page.context().route("**/clues.txt", () => {});
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByLabel("Next word").fill("cord");
  await page.keyboard.press("Enter");
  await page.getByText("1 step so far").waitFor();
  await press(page, "Hint");
  assert.deepEqual(await own(page), ["cold", "cord"]);
  assert.match(await status(page), /Change letter 2/);
  await page.context().route("**/words-6.txt", () => {});
  await play(page, "cardss");
  assert.match(await status(page), /still downloading/);
  await page.getByLabel("Next word").fill("");
  await play(page, "card");
  assert.deepEqual(await own(page), ["cold", "cord", "card"]);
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

test("on a small screen or its side, the current word and the entry are in view", async (t) => {
  for (const [width, height] of [
    [375, 553],
    [667, 331],
    [553, 375],
  ]) {
    const page = await open(t, undefined, { ...phone, viewport: { width, height } });
    for (const style of ["plain", "clued", "scramble"]) {
      await visit(page, `#play?style=${style}`);
      for (const word of puzzleOn(14, "clued").solution.slice(1, 5)) {
        for (const part of [".newest .tiles", "#play-board input"])
          assert.ok(await isInView(page, part), `${part} before ${word}, ${style}, ${width}`);
        await play(page, word);
      }
    }
  }
});

test("practice tells, in view, what par there is", async (t) => {
  const page = await open(t, "#play", phone);
  const par = page.getByRole("spinbutton", { name: "Par" });
  await par.fill("15");
  await page
    .getByRole("button", { name: "Practice puzzle" })
    .evaluate((it) => it.scrollIntoView(false));
  await press(page, "Practice puzzle");
  assert.ok(await isInView(page, "#practice-status"));
  const highest = Number(
    /nearest below it is par (\d+)/.exec(await text(page, "practice-status"))[1],
  );
  assert.throws(() => english.generate({ length: 4, par: [highest + 1, 15] }), {
    code: "shortfall",
  });
  await par.fill(String(highest));
  await press(page, "Practice puzzle");
  assert.match(await text(page, "play-goal"), new RegExp(`Par is ${highest}`));
});

test("past par, there is still an empty row before the goal", async (t) => {
  const page = await open(t, "#play?from=cat&to=dog");
  const counts = [];
  for (const word of ["bat", "bag", "big", "dig"]) {
    await play(page, word);
    counts.push(await page.locator(".ahead").count());
  }
  assert.deepEqual(counts, [1, 1, 1, 1]);
});
