import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { Dictionary } from "../dist/index.js";
import { test } from "node:test";
import {
  doubleTap,
  download,
  open,
  phone,
  play,
  press,
  reload,
  settled,
  status,
  text,
  visit,
} from "./browser.js";

const headings = (page) => page.locator("#make-puzzles h3").allTextContents();

const downloaded = async (page, name) => (await download(page, name))[1];

test("from a theme to a sheet, with changes that survive a reload", async (t) => {
  const page = await open(t, "#make");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("winter");
  await press(page, "Make puzzles");
  const first = await headings(page);
  await press(page, "Swap puzzle 1");
  await press(page, "Drop puzzle 6");
  await press(page, "Drop puzzle 2");
  await press(page, "Drop puzzle 1");
  await press(page, "Undo");
  await press(page, "Undo");
  await page.getByRole("combobox", { name: "Style" }).selectOption("clued");
  await settled(page);
  const edited = await headings(page);
  assert.notEqual(edited[0], first[0]);
  assert.deepEqual(edited.slice(1), first.slice(1, 5));
  await page.locator("#make-puzzles input").nth(1).fill("<b>Mine</b>");
  await page.getByRole("textbox", { name: "Title" }).fill("Année 4");

  await reload(page);
  assert.deepEqual(await headings(page), edited);
  assert.equal(await page.getByRole("combobox", { name: "Theme" }).inputValue(), "winter");
  const pack = await downloaded(page, "Download the pack");
  assert.deepEqual(new Dictionary().audit(pack), { puzzles: 5, problems: [] });
  const { theme, clues } = JSON.parse(pack.split("\n")[0]);
  assert.deepEqual([theme, clues[1]], ["winter", "<b>Mine</b>"]);
  assert.match(await downloaded(page, "Download a spreadsheet"), /^from,to,/);

  const sheet = page.locator("#sheet");
  assert.equal(await sheet.locator("h1").textContent(), "Année 4");
  assert.ok((await sheet.getByText("<b>Mine</b>").count()) > 0);
  assert.equal(
    await sheet
      .locator(".rung")
      .first()
      .evaluate((rung) => getComputedStyle(rung).display),
    "flex",
  );
});

test("sets own pairs, says why not, and sends one as a link", async (t) => {
  const page = await open(t, "#make");
  await page.getByRole("spinbutton", { name: "Puzzles" }).fill("0");
  await page.getByLabel("my own pairs").check();
  await page
    .getByLabel("Pairs, one on each line")
    .fill("1. rise to fall\n2. cat -> dog\nmatters batters");
  await page.getByRole("combobox", { name: "Style" }).selectOption("clued");
  await press(page, "Make puzzles");
  assert.deepEqual(await headings(page), ["1. cat → dog", "2. matters → batters"]);
  assert.match(
    await text(page, "make-notes"),
    /^Line 1: cannot set "rise" to "fall".*"rile" is not common/,
  );
  assert.match(await status(page), /still need a clue/);
  assert.equal(await page.getByLabel("Clue for matters").inputValue(), "");
  await press(page, "Link puzzle 2");
  assert.equal(await page.locator(".shared").count(), 0);
  await press(page, "Print");
  assert.match(await status(page), /Write a clue for “matters” and 1 other word first/);
  assert.equal(await page.locator("#sheet").count(), 0);
  await page.getByLabel("Clue for dog").fill("Rex, à la maison");
  const clues = await page
    .locator("#make-puzzles .card:first-child input")
    .evaluateAll((all) => all.map((each) => each.value));
  await press(page, "Link puzzle 1");
  const link = await page.locator(".shared").textContent();
  assert.doesNotMatch(link, /cot|cog|dot|Rex/);
  const reader = await open(t, link);
  assert.deepEqual(await reader.locator(".clue").allTextContents(), clues);

  await page.getByLabel("Pairs, one on each line").fill("cat dog\nmouse");
  await press(page, "Make puzzles");
  assert.match(await text(page, "make-notes"), /^Line 2: .*expected two words, found 1/);
  assert.deepEqual(await headings(page), ["1. cat → dog"]);

  const saved = new URL("../../tests/fronts/saved/", import.meta.url);
  for (const name of readdirSync(saved).filter((name) => /^loose|\.(md|jsonl?)$/.test(name))) {
    await page
      .getByLabel("Pairs, one on each line")
      .fill(readFileSync(new URL(name, saved), "utf8"));
    await press(page, "Make puzzles");
    assert.deepEqual(await headings(page), ["1. cat → cot", "2. dog → dot"], name);
  }
});

test("takes class words as the ends, or as every rung", async (t) => {
  const page = await open(t, "#make");
  const words = ["cat", "hat", "hot", "hop", "top", "pot", "pet", "pen"];
  await page.getByLabel("class words", { exact: true }).check();
  await page.getByLabel("Class words, for").fill(`1. ${words.join(", ")}\n2. xqz`);
  await press(page, "Make puzzles");
  assert.match(await text(page, "make-notes"), /^Left out .*"xqz"/);
  const strangers = async (selector) =>
    (await page.locator(selector).allTextContents()).filter((word) => !words.includes(word));
  assert.deepEqual(
    [(await headings(page)).length, await strangers("#make-puzzles h3 bdi")],
    [6, []],
  );
  await page.getByLabel("use only these words").check();
  await page.getByRole("combobox", { name: "Style" }).selectOption("reveal");
  await press(page, "Make puzzles");
  assert.deepEqual(await strangers(".rungs bdi:first-child"), [], await status(page));
  assert.ok((await page.locator(".pattern").count()) > 5);
});

test("on a phone, a double tap drops one puzzle", async (t) => {
  const page = await open(t, "#make", phone);
  await press(page, "Make puzzles");
  await doubleTap(page, "Drop puzzle 1");
  assert.equal((await headings(page)).length, 5);
});

test("opens the draft and the games that the second release stored", async (t) => {
  const file = new URL("../../tests/released/2/browser-storage.json", import.meta.url);
  const stored = JSON.parse(readFileSync(file));
  const page = await open(t, "#make");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await reload(page);
  const { dressed } = JSON.parse(stored["wordladder/make"]);
  const pack = async () =>
    (await downloaded(page, "Download the pack")).trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    await pack(),
    dressed.map((puzzle) => ({ ...puzzle, style: "clued", title: "Week one" })),
  );
  await press(page, "Reset the clue of bell");
  assert.equal(await page.getByLabel("Clue for bell").inputValue(), new Dictionary().clue("bell"));
  await press(page, "Drop puzzle 1");
  await reload(page);
  await press(page, "Undo");
  await press(page, "Undo");
  await page.getByRole("combobox", { name: "Style" }).selectOption("scramble");
  await settled(page);
  assert.deepEqual(
    (await pack()).map(({ clues, list }) => [clues, list]),
    dressed.map(({ clues, list }) => [clues, list]),
  );

  for (const [address, key] of [
    ["", ""],
    ["&style=clued", "/clued"],
  ]) {
    const game = JSON.parse(stored[`wordladder/english/daily/20261228${key}`]);
    await visit(page, `#play?day=2026-12-28${address}`);
    await play(page, ...game.puzzle.solution.slice(game.ladder.length, key ? -1 : undefined));
    assert.match(await text(page, "play-score"), /1 hint/);
  }
});
