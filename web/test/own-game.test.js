// game.json, on copies of the built page.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Dictionary, formatPack } from "../dist/index.js";
import { built, drop, ladder, open, play, press, serve, status, text, visit } from "./browser.js";

const host = mkdtempSync(join(tmpdir(), "wordladder-"));
after(() => rmSync(host, { recursive: true }));
const address = await serve(host);

function publish(name, game, files = {}) {
  cpSync(built, join(host, name), { recursive: true });
  const json = typeof game === "string" || Buffer.isBuffer(game) ? game : JSON.stringify(game);
  for (const [file, content] of Object.entries({ "game.json": json, ...files }))
    writeFileSync(join(host, name, file), content);
  return `${address}${name}/`;
}

const own = (page) => ladder(page, "Your ladder");

test("a game on its own words needs no English, also offline", async (t) => {
  const words = "mare\nmère\npère\npire\nlire\n";
  const list = Dictionary.read(words, { name: "mots.txt", letters: "french" });
  const pack = formatPack(
    list.generate({ pairs: [["mare", "pire"]], startDate: "2027-03-14" }),
    "csv",
  );
  const game = {
    title: "<b>Échelle</b>",
    pack: "jours.csv",
    words: "mots.txt",
    letters: "french",
    tabs: ["play"],
  };
  const site = publish("french", game, { "jours.csv": pack, "mots.txt": words });
  rmSync(join(host, "french/page/english"), { recursive: true });
  const page = await open(t, site, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await visit(page, `${site}#make`);
  assert.equal(await page.locator("h1").textContent(), game.title);
  assert.equal(await page.locator("nav, #list-name, #play-styles").count(), 0);
  assert.deepEqual(await page.locator("#archive-days a").allTextContents(), ["14"]);
  await press(page, "Hint");
  await play(page, "mere", "pere", "pire");
  assert.deepEqual(await ladder(page, "Your finished ladder"), ["mare", "mère", "père", "pire"]);
  await visit(page, `${site}#play?day=2027-03-13`);
  assert.match(
    await text(page, "play-trouble"),
    /no puzzle for 13 March 2027. This game runs from 14 March/,
  );
});

test("games on one host keep their storage apart", async (t) => {
  const pack = formatPack(new Dictionary().generate({ from: "cat", to: "dog", style: "clued" }));
  const sites = [
    publish("one", { title: "One", pack: "p.jsonl" }, { "p.jsonl": pack }),
    publish("two", { title: "Two", pack: "p.txt" }, { "p.txt": "cat dog\n" }),
    publish("ours", { title: "wordladder", pack: "days.tsv" }),
  ];
  const page = await open(t, sites[0]);
  assert.equal(await page.locator(".clue").count(), 4);
  assert.equal(await page.locator("#play-styles").count(), 0);
  await play(page, JSON.parse(pack).solution[1]);
  await drop(page, "mine.txt", "hat\nhot\n");
  for (const site of sites.slice(1)) {
    await visit(page, `${site}#play`);
    assert.equal((await own(page)).length, 1);
    assert.match(await text(page, "list-name"), /built-in English/);
  }
  await visit(page, `${sites[0]}#play?day=2027-03-14`);
  assert.equal(await status(page), "1 step so far.");
});

test("what is wrong with a game is said at the start", async (t) => {
  const page = await open(t, undefined, { mayFailToLoad: true });
  const files = { "bad.txt": "cat dog\nmouse\n", "empty.txt": "" };
  for (const [game, said] of [
    ['{"title": "A",}', /^game.json: it is not valid JSON/],
    [Buffer.from('{"title": "Échelle"}', "latin1"), /must be saved as UTF-8/],
    [{ tittle: "A" }, /"tittle" is not one of its keys/],
    [{ title: 5 }, /"title" must be some text/],
    [{ tabs: ["plya"] }, /"tabs" must be a list of some of/],
    [{ pack: "https://example.org/p" }, /must name a file on this site/],
    [{ pack: "gone.jsonl" }, /names “gone.jsonl”, which could not be loaded/],
    [{ pack: "bad.txt" }, /^bad.txt:2: /],
    [{ words: "empty.txt" }, /^empty.txt/],
    [{ letters: "frnch" }, /"letters" in game.json/],
  ]) {
    await visit(page, publish("faulty", game, files));
    assert.match(await text(page, "game-fault"), said);
  }
});

test("our game keeps its record under a new title, which another folder's does not share", async (t) => {
  const page = await open(t, `${publish("first", { title: "wordladder" })}#play`);
  await press(page, "Hint");
  const hint = await status(page);
  await visit(page, publish("second", { title: "Renamed" }));
  assert.equal(await status(page), "");
  await visit(page, publish("first", { title: "Renamed" }));
  assert.equal(await status(page), hint);
});
