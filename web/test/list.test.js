import assert from "node:assert/strict";
import { test } from "node:test";
import {
  best,
  choose,
  drop,
  follow,
  ladder,
  open,
  press,
  reload,
  settled,
  solve,
  status,
  text,
  visit,
} from "./browser.js";

const french = "mare\nmère\npère\npire\nlire\nlare\nrare\nrase\ncase\n";
const preview = (page) => page.locator("#list-preview li").allTextContents();

test("takes a dropped list as text, and keeps it through a bad file and a reload", async (t) => {
  const page = await open(t, "");
  await drop(page, "<i>.txt", "<b>\r\n<Ä>\r\nxä>\r\n");
  await solve(page, "<b>", "xä>");
  await drop(page, "book.pdf", "%PDF-1.7");
  assert.match(await text(page, "list-error"), /^This seems to be a PDF/);
  await press(page, "Cancel");
  assert.equal(await page.getByRole("dialog").count(), 0);
  await reload(page);
  assert.deepEqual(await best(page), ["<b>", "<ä>", "xä>"]);
  assert.equal(await text(page, "list-name"), "Word list: <i>.txt, 3 words");
  assert.equal(await page.locator("#solve b, footer b, i").count(), 0);
  await press(page, "Back to English");
  await reload(page);
  assert.match(await text(page, "list-name"), /built-in English/);
  assert.equal((await best(page))[0], "cold");
});

test("offers menus of encodings and columns, with a preview", async (t) => {
  const page = await open(t, "");
  await drop(
    page,
    "two.csv",
    Buffer.from("english,french\ncat,mère\ncot,père\ndot,pire\n", "latin1"),
  );
  assert.deepEqual(await preview(page), ["cat", "cot", "dot"]);
  assert.equal(
    await page.getByRole("option", { name: "Central European (Windows): mčre" }).count(),
    1,
  );
  await page.getByLabel("Column").selectOption("Headed “french”");
  await settled(page);
  assert.deepEqual(await preview(page), ["mère", "père", "pire"]);
  await press(page, "Use this list");
  await reload(page);
  await solve(page, "mère", "pire");
  assert.deepEqual(await best(page), ["mère", "père", "pire"]);
});

test("warns before a saved error page replaces the list", async (t) => {
  const page = await open(t, "");
  await drop(page, "french.txt", french);
  await drop(page, "words.txt", "Error: 404 Not Found");
  assert.match(await text(page, "list-error"), /not look like a word list.*replace “french.txt”/);
  await page.keyboard.press("Escape");
  await reload(page);
  assert.match(await text(page, "list-name"), /french.txt/);
});

test("a new list brings its own example, and can have letter rules", async (t) => {
  const page = await open(t, "#solve?from=cold&to=warm");
  await drop(page, "french.txt", french);
  assert.match(await status(page), /no ladder in french.txt is shorter\.$/);
  await follow(page, "Learn");
  assert.match(await status(page), /^Level 1 of/);
  await press(page, "List settings");
  await page.getByRole("combobox", { name: "Letters" }).selectOption("french");
  await press(page, "Use this list");
  await visit(page, "#solve?from=mere&to=pere");
  assert.deepEqual(await best(page), ["mère", "père"]);
});

test("an address made with an own list tells its reader so", async (t) => {
  const sender = await open(t, "");
  await drop(sender, "french.txt", french);
  for (const view of ["Play", "Learn", "Solve"]) {
    await follow(sender, view);
    const reader = await open(t, sender.url());
    assert.equal(
      await reader.locator("section:visible h2").textContent(),
      "This link needs another word list.",
    );
    assert.equal(await text(reader, "needed-name"), "french.txt");
    await drop(reader, "copy.txt", french);
    const shown = (page) => page.locator("section:visible :is(.tiles, bdi)").allTextContents();
    assert.deepEqual(await shown(reader), await shown(sender));
  }
  await visit(sender, "#play?from=cold&to=warm");
  assert.match(await text(sender, "play-goal"), /cold into warm.*Par is 4/);
});

test("opens a list and its game as the first release saved them", async (t) => {
  const page = await open(t, "");
  await page.evaluate(async () => {
    const bytes = new Uint8Array([..."x,bar\ny,bär\nz,bor\n"].map((c) => c.charCodeAt(0))).buffer;
    const options = { name: "old.csv", column: "2", encoding: "latin1", inputFormat: "csv" };
    const opening = indexedDB.open("wordladder", 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const putting = opening.result
      .transaction("lists", "readwrite")
      .objectStore("lists")
      .put({ bytes, options }, "current");
    await new Promise((resolve) => (putting.transaction.oncomplete = resolve));
    const hash = new Uint8Array(bytes).reduce(
      (sum, byte) => Math.imul(sum ^ byte, 0x1000193),
      0x811c9dc5,
    );
    const puzzle = { from: "bar", to: "bor", par: 1, solution: ["bar", "bor"] };
    const game = { version: 1, puzzle, ladder: ["bar", "bär"], hints: 0 };
    localStorage.setItem(`wordladder/${hash >>> 0}-3/daily/20270314`, JSON.stringify(game));
  });
  await visit(page, "#play");
  assert.equal(await text(page, "list-name"), "Word list: old.csv, 3 words");
  assert.deepEqual(await ladder(page, "Your ladder"), ["bar", "bär"]);
});

test("opens a saved list that does not look like one", async (t) => {
  const files = {
    "mail.txt": "a@b.com\nc@d.com\ne@f.com\n",
    "rich.rtf": "{\\rtf1\\ansi\ncat\\\ncot}\n",
    "story.txt":
      "The cat sat on the mat, and it was a very good day.\n" +
      "Then the dog came in and sat down by the fire too.\n" +
      "It was late, so they all went to bed at last.\n",
  };
  for (const file of Object.entries(files)) {
    const page = await open(t, "");
    await page.evaluate(async ([name, content]) => {
      const bytes = new TextEncoder().encode(content).buffer;
      const opening = indexedDB.open("wordladder", 1);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction("lists", "readwrite");
      writing.objectStore("lists").put({ bytes, options: { name } }, "current");
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }, file);
    await visit(page, "#solve");
    assert.equal(await text(page, "list-name"), `Word list: ${file[0]}, 3 words`);
  }
});

test("two columns of one file are two lists, and a link carries the choice", async (t) => {
  const table = "english,french\ncold,mare\ncord,mari\ncard,pari\nward,part\nwarm,port\n";
  const sender = await open(t, "#play");
  await drop(sender, "two.csv", table);
  await press(sender, "Use this list");
  await press(sender, "Hint");
  await press(sender, "List settings");
  await sender.getByLabel("Column").selectOption("french");
  await press(sender, "Use this list");
  assert.match(await text(sender, "play-goal"), /mare/);

  const reader = await open(t, sender.url());
  await drop(reader, "other.csv", "english,french\ncat,mer\ncot,fer\n");
  assert.ok(await reader.locator("#needed").isVisible());
  await drop(reader, "two.csv", table);
  assert.equal(await text(reader, "play-goal"), await text(sender, "play-goal"));
});

test("takes a Hunspell dictionary's two files, together or in turn", async (t) => {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const dic = file("de.dic", "3\nHaus/E\nMaus\nPause/N\n");
  const aff = file("de.aff", "SET UTF-8\nSFX E Y 1\nSFX E 0 e .\nSFX N Y 1\nSFX N 0 n .\n");
  const page = await open(t, "");
  const pick = async (...files) => {
    await page.locator("#list-file").setInputFiles(files);
    await settled(page);
  };
  await pick(aff);
  assert.match(await text(page, "list-trouble"), /together with its .dic file/);
  await pick(dic);
  assert.match(await text(page, "list-name"), /de.dic, 3 words/);
  await pick(aff);
  assert.match(await text(page, "list-name"), /de.dic, 5 words/);
  await press(page, "Back to English");
  await pick(aff, dic);
  await press(page, "List settings");
  await page.getByRole("dialog").getByLabel("Letters").selectOption("german");
  await page.getByLabel("leave out names").check();
  await settled(page);
  await page.locator("#list-use").click();
  await settled(page);
  await reload(page);
  await solve(page, "hause", "pause");
  assert.deepEqual(await best(page), ["Hause", "Pause"]);
});

test("no file replaces a list unseen, and replacing or leaving one can be undone", async (t) => {
  const page = await open(t, "");
  await drop(page, "french.txt", french);
  const addresses = Array.from({ length: 182 }, (_, at) => `pupil${at}@example.org`).join("\n");
  const prose = "The cat sat on the mat, and it was a very good day for it.\n".repeat(30);
  for (const content of [addresses, prose, "cat\ncot\n"]) {
    await drop(page, "other.txt", content);
    assert.ok(await page.getByRole("dialog").isVisible());
    assert.match(await text(page, "list-name"), /french.txt/);
  }
  await press(page, "Use this list");
  await reload(page);
  await press(page, "Back to french.txt");
  assert.equal(await text(page, "list-name"), "Word list: french.txt, 9 words");
  await press(page, "Back to English");
  await reload(page);
  await press(page, "Back to french.txt");
  await solve(page, "mare", "père");
  assert.deepEqual(await best(page), ["mare", "mère", "père"]);
});

test("each table has its own headings in the Column menu", async (t) => {
  const page = await open(t, "");
  const headings = () => page.getByLabel("Column").locator("option").allTextContents();
  await drop(page, "one.csv", "english,french\ncat,mer\ncot,fer\n");
  await choose(page, "Column", "french");
  await press(page, "Cancel");
  await drop(page, "two.csv", "german,dutch\nhaus,huis\nmaus,muis\n");
  assert.deepEqual((await headings()).slice(0, 2), ["Headed “german”", "Headed “dutch”"]);
  await press(page, "Cancel");
  await drop(page, "three.csv", 'word,note\n"cat');
  assert.doesNotMatch((await headings()).join(), /german|french/);
});

test("a second tab does not replace the first one's list unseen", async (t) => {
  const first = await open(t, "");
  const second = await first.context().newPage();
  await visit(second, "");
  await drop(first, "french.txt", french);
  await drop(second, "other.txt", "cat\ncot\n");
  assert.match(await text(second, "list-error"), /replace “french.txt”/);
  await press(second, "Use this list");
  await reload(second);
  await press(second, "Back to french.txt");
  assert.match(await text(second, "list-name"), /french.txt/);
});
