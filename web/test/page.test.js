import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drop, ladder, open, press, reload, settled, status } from "./browser.js";

const cli = (line) =>
  JSON.parse(execFileSync(process.env.WORDLADDER, [...line.split(" "), "--json"]));
const best = (page) => ladder(page, "The best ladder");

async function solve(page, from, to) {
  await page.getByRole("textbox", { name: "From" }).fill(from);
  await page.getByRole("textbox", { name: "To" }).fill(to);
  await press(page, "Solve");
}

async function play(page, ...words) {
  await page.getByLabel("Next word").focus();
  for (const word of words) {
    await page.keyboard.type(`${word}\n`);
    await settled(page);
  }
}

test("solves, draws, strikes out, and keeps it all in the address", async (t) => {
  const page = await open(t, "");
  await solve(page, "HEAD", "tail");
  const expected = cli("solve head tail --all");
  assert.deepEqual(await best(page), expected.ladder);
  assert.equal(await page.locator(".tile.changed").count(), expected.steps);
  assert.equal(
    await page.getByRole("heading", { name: `${expected.count} shortest ladders` }).count(),
    1,
  );
  assert.equal(await page.locator(".diagram text").count(), new Set(expected.ladders.flat()).size);

  await press(page, `Strike out ${expected.ladder[1]}`);
  await page.getByLabel("add or remove one letter").check();
  await reload(page);
  const moves = "--moves substitute,insert-delete";
  assert.deepEqual(
    await best(page),
    cli(`solve head tail ${moves} --avoid ${expected.ladder[1]}`).ladder,
  );
  await press(page, `Restore ${expected.ladder[1]}`);
  assert.deepEqual(await best(page), cli(`solve head tail ${moves}`).ladder);
});

test("offers every move", async (t) => {
  const page = await open(t, "#solve?from=form&to=from");
  await page.getByLabel("swap two adjacent letters").check();
  await reload(page);
  assert.deepEqual(await best(page), ["form", "from"]);
});

test("flags uncommon words, and says why there is no ladder", async (t) => {
  const page = await open(t, "#solve?from=cold&to=wold");
  assert.deepEqual(await page.locator(".flag").allTextContents(), ["uncommon"]);
  await solve(page, "clap", "crap");
  assert.deepEqual(await page.locator(".flag").allTextContents(), ["offensive"]);
  await solve(page, "colf", "cold");
  assert.match(await status(page), /no ladder is shorter.*Did you mean cold/);
  await solve(page, "cold", "wram");
  assert.match(await status(page), /not in the word list. Did you mean warm/);
  assert.deepEqual(await best(page), []);
});

test("plays the daily game to its end, across reloads", async (t) => {
  const { solution, par } = cli("generate --seed 20270314");
  const page = await open(t, "#play");
  await play(page, "qqqq");
  assert.match(await status(page), /not in the/);
  await play(page, solution[1], solution[2]);
  await press(page, "Undo");
  await reload(page);
  assert.deepEqual(await ladder(page, "Your ladder"), solution.slice(0, 2));

  for (const level of [1, 2, 3]) {
    await press(page, "Hint");
    const { clue } = cli(`hint ${solution[1]} ${solution.at(-1)} --level ${level}`);
    assert.ok((await status(page)).endsWith(clue));
  }
  await play(page, ...solution.slice(2));
  await reload(page);
  assert.match(await status(page), new RegExp(`Solved with ${par} steps and 3 hints: par`));
  assert.deepEqual(await ladder(page, "Your finished ladder"), solution);
  assert.deepEqual(await ladder(page, "A ladder at par"), solution);
});

test("sets practice puzzles by length and par", async (t) => {
  const page = await open(t, "#play");
  await page.getByRole("spinbutton", { name: "Letters" }).fill("5");
  await page.getByRole("spinbutton", { name: "Par" }).fill("7");
  await press(page, "Practice puzzle");
  const { from, to } = cli(`generate --length 5 --par 7 --seed ${page.url().split("seed=")[1]}`);
  assert.deepEqual(await page.locator("#play-goal bdi").allTextContents(), [from, to]);
  await page.getByRole("spinbutton", { name: "Par" }).fill("99");
  await press(page, "Practice puzzle");
  assert.match(await status(page), /no such puzzle/);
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
  assert.match(await status(page), /Solved with 2 steps and 2 hints/);

  await store('{"version": 2}');
  await press(page, "Hint");
  assert.match(await status(page), /cannot be saved/);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), '{"version": 2}');
  await store("{broken");
  assert.equal((await ladder(page, "Your ladder")).length, 1);
});

test("opens the games that the first release stored", async (t) => {
  const file = new URL("../../tests/released/browser-storage.json", import.meta.url);
  const stored = Object.entries(JSON.parse(readFileSync(file)));
  const addresses = ["#play", "#play?length=4&par=5&seed=1"];
  for (const [index, [key, text]] of stored.entries()) {
    const page = await open(t, addresses[index]);
    await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
    await reload(page);
    const shown = await page.locator("#play-ladder .tiles").allTextContents();
    assert.deepEqual(shown, JSON.parse(text).ladder);
  }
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

test("steps through both searches", async (t) => {
  const page = await open(t, "#learn?from=head&to=tail");
  await press(page, "Next level");
  assert.equal(await page.locator(".levels li").count(), 4);
  await press(page, "Finish");
  const touched = ["level", "bidirectional"].map((name) =>
    cli(`solve head tail --trace --algorithm ${name}`).visited.toLocaleString("en"),
  );
  assert.deepEqual(await page.locator(".touched strong").allTextContents(), touched);
});

test("takes a dropped list, and keeps it through a bad file and a reload", async (t) => {
  const page = await open(t, "");
  await drop(page, "<i>.txt", Buffer.from("<b>\r\n<Ä>\r\nxä>\r\n"));
  await solve(page, "<b>", "xä>");
  assert.deepEqual(await best(page), ["<b>", "<ä>", "xä>"]);

  await drop(page, "old.txt", Buffer.from("bar\nbär\n", "latin1"));
  assert.match(
    await page.locator("#list-error").textContent(),
    /^old.txt:2: .*UTF-8.* the Encoding box/,
  );
  await press(page, "Solve");
  assert.equal((await best(page)).length, 3);
  await reload(page);
  assert.equal((await best(page)).length, 3);
  assert.equal(await page.locator("#list-name").textContent(), "Word list: <i>.txt, 3 words");
  assert.equal(await page.locator("b, i").count(), 0);

  await drop(page, "old.txt", Buffer.from("bar\nbär\n", "latin1"));
  await page.getByLabel("Encoding").fill("windows-1252");
  await press(page, "Read it again");
  await solve(page, "bar", "bär");
  assert.deepEqual(await best(page), ["bar", "bär"]);
  await press(page, "Back to English");
  await reload(page);
  assert.match(await page.locator("#list-name").textContent(), /built-in English/);
});

test("words in the address stay text, and every view fits a phone", async (t) => {
  const tag = encodeURIComponent("<img/src=x>");
  const page = await open(t, `#solve?from=${tag}&to=a&avoid=${tag}1`, {
    viewport: { width: 340, height: 640 },
  });
  assert.match(await status(page), /<img\/src=x>/);
  assert.equal(await page.locator("main img").count(), 0);
  for (const address of ["solve?from=charge&to=comedo", "play", "learn"]) {
    await page.goto(`${page.url().split("#")[0]}#${address}`);
    await reload(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, address);
  }
});
