import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cli,
  cutTiles,
  doubleTap,
  follow,
  isInView,
  ladder,
  open,
  phone,
  play,
  press,
  reload,
  site,
  status,
  text,
  visit,
} from "./browser.js";
import { days, english, own, puzzleOn, second } from "./daily.js";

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
