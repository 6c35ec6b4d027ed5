// Make's sets, files, chains and sheet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Dictionary } from "../dist/index.js";
import {
  choose,
  download,
  drop,
  isInView,
  ladder,
  open,
  phone,
  play,
  press,
  reload,
  settled,
  status,
  text,
} from "./browser.js";

const pairs = async (page) =>
  (await page.locator("#make-puzzles h3").allTextContents()).map((each) =>
    each.replace(/^\d+. /, ""),
  );
const clues = (page) =>
  page.locator("#make-puzzles input").evaluateAll((all) => all.map((it) => it.value));
const pack = async (page) =>
  (await download(page, "Download the pack"))[1].trim().split("\n").map(JSON.parse);

async function type(page, label, typed) {
  await page.getByLabel(label, { exact: true }).first().fill(typed);
  await settled(page);
}

async function withClued(t, options) {
  const page = await open(t, "#make", options);
  await choose(page, "Style", "clued");
  await press(page, "Make puzzles");
  const label = await page.locator("#make-puzzles input").nth(1).getAttribute("aria-label");
  return [page, label];
}

test("Undo takes back an edit before a drop, and a clue can be reset", async (t) => {
  const [page, label] = await withClued(t);
  await press(page, "Drop puzzle 6");
  const before = await clues(page);
  await page.getByLabel(label, { exact: true }).first().pressSequentially("abc");
  await press(page, "Undo");
  assert.deepEqual(await clues(page), before);
  await type(page, label, "Mine");
  await reload(page);
  await page
    .getByRole("button", { name: /^Reset/ })
    .first()
    .click();
  await settled(page);
  assert.deepEqual(await clues(page), before);
  for (const count of [5, 5, 6]) {
    await press(page, "Undo");
    assert.equal((await pairs(page)).length, count);
  }
});

test("a link follows an edit, and gives the pupil no other style", async (t) => {
  const [page, label] = await withClued(t);
  await press(page, "Link puzzle 1");
  await type(page, label, "Newer");
  const pupil = await open(t, await page.locator(".shared").textContent());
  assert.equal(await pupil.locator(".clue").nth(1).textContent(), "Newer");
  await choose(page, "Style", "plain");
  await pupil.goto(await page.locator(".shared").textContent());
  await reload(pupil);
  assert.match(await text(pupil, "play-goal"), /Par is/);
  assert.equal(await pupil.getByRole("link", { name: "Clued" }).count(), 0);
});

test("its own pack and spreadsheet open with their edits and title, in sets of their own", async (t) => {
  const [page, label] = await withClued(t);
  await type(page, label, 'Café, "mine"');
  await type(page, "Title", "Week 3: a/b");
  const other = await open(t, "#solve");
  for (const [button, ending] of [
    ["Download the pack", "jsonl"],
    ["Download a spreadsheet", "csv"],
  ]) {
    const [name, content] = await download(page, button);
    assert.equal(name, `Week 3 a b.${ending}`);
    await drop(other, `ladders.${ending}`, content);
    for (const style of ["plain", "clued"]) await choose(other, "Style", style);
    assert.deepEqual(
      [await pairs(other), await clues(other)],
      [await pairs(page), await clues(page)],
    );
    assert.equal(await other.getByLabel("Title").inputValue(), "Week 3: a/b");
  }
  await other.locator("#pack-file").setInputFiles({
    name: "Farm.csv",
    mimeType: "",
    buffer: Buffer.from("cat;dog\r\npig;sty\r\n"),
  });
  await settled(other);
  assert.deepEqual(await pairs(other), ["cat → dog", "pig → sty"]);
  const names = await other.getByLabel("Your sets").locator("option").allTextContents();
  assert.deepEqual(names, ["Week 3: a/b", "Week 3: a/b (2)", "Farm"]);
  assert.match(await text(other, "list-name"), /built-in English/);
});

test("keeps named sets, and repeats no puzzle within or across them", async (t) => {
  const page = await open(t, "#make");
  await choose(page, "Theme", "winter");
  await type(page, "Title", "Monday");
  await press(page, "Make puzzles");
  await press(page, "Add more");
  const monday = await pairs(page);
  await press(page, "New set");
  await type(page, "Title", "Tuesday");
  await type(page, "Puzzles", "100");
  await press(page, "Make puzzles");
  assert.match(await status(page), /all there are/);
  const all = [...monday, ...(await pairs(page))].map((pair) => pair.split(" → ").sort().join());
  assert.deepEqual([monday.length, new Set(all).size], [12, all.length]);

  await press(page, "Delete set");
  await press(page, "Undo");
  await reload(page);
  assert.equal((await pairs(page)).length, all.length - 12);
  await press(page, "Delete set");
  await choose(page, "Your sets", { label: "Monday" });
  assert.deepEqual([await pairs(page), await page.getByLabel("Your sets").count()], [monday, 0]);
});

test("notes go with their set, and a count of 0 is refused", async (t) => {
  const page = await open(t, "#make");
  await type(page, "Puzzles", "0");
  await press(page, "Make puzzles");
  assert.deepEqual([await status(page), await pairs(page)], ["Ask for 1 to 100 puzzles.", []]);
  await page.getByLabel("my own pairs").check();
  for (const typed of ["cat dog", "cat dog\nrise fall"]) {
    await type(page, "Pairs, one on each line", typed);
    await press(page, "Make puzzles");
  }
  await reload(page);
  assert.match(await text(page, "make-notes"), /"rise"/);
  await press(page, "Undo");
  assert.equal(await text(page, "make-notes"), "");
  assert.equal((await download(page, "Download the sheet"))[0], "cat to dog.html");
});

test("makes chains of the spellings that are ticked, which a pupil can play", async (t) => {
  const page = await open(t, "#make");
  await page.getByLabel("word chains").check();
  await settled(page);
  await choose(page, "Taught so far", "short-vowels");
  await page.getByText("Or tick the spellings").click();
  await page.getByLabel("sh", { exact: true }).check();
  await page.getByLabel("b", { exact: true }).uncheck();
  await type(page, "This week’s sounds", "sh");
  await choose(page, "Style", "changes");
  await press(page, "Make puzzles");
  const chains = await pack(page);
  const taught = new Dictionary(undefined, { taught: "s,a,t,p,i,n,m,d,g,o,c,k,e,u,r,h,f,l,sh" });
  assert.equal(chains.length, 6);
  for (const { solution, changes } of chains) {
    assert.ok(changes.length === 6 && solution.every((word) => taught.has(word)), String(solution));
    assert.ok(solution.filter((word) => word.includes("sh")).length > 3, String(solution));
  }
  await press(page, "Link puzzle 1");
  const pupil = await open(t, await page.locator(".shared").textContent());
  assert.equal(
    await pupil.locator(".clue").nth(1).textContent(),
    [chains[0].changes[0], chains[0].clues[1]].filter(Boolean).join(": "),
  );
  await play(pupil, ...chains[0].solution.slice(1, -1));
  assert.deepEqual(await ladder(pupil, "Your finished ladder"), chains[0].solution);
  assert.ok((await pupil.locator(".tile").allTextContents()).includes("sh"));
});

test("the page prints as the sheet, on its paper, with no frame", async (t) => {
  const [page, label] = await withClued(t, { colorScheme: "dark" });
  await choose(page, "Paper", "6x9in");
  await choose(page, "On each page", "12");
  await press(page, "Add more");
  assert.match(await text(page, "sheet-trouble"), /lower the number on each page/);
  await press(page, "Undo");
  await choose(page, "On each page", "2");
  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await press(page, "Print");
  await page.waitForFunction(() => window.hasPrinted);
  const pdf = String(await page.pdf({ preferCSSPageSize: true }));
  assert.deepEqual(pdf.match(/MediaBox \[0 0 \d+ \d+/g), Array(4).fill("MediaBox [0 0 432 648"));
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [(await page.locator("body").innerText()).trim(), page.frames().length],
    ["", 1],
  );
  assert.ok(await page.locator("#sheet .key").isVisible());

  await page.emulateMedia({ media: "screen" });
  await type(page, label, "");
  await page.emulateMedia({ media: "print" });
  assert.match(await page.locator("body").innerText(), /^Write a clue for “\w+” first.$/);
});

test("opens a spreadsheet as a teacher edits and saves it, with the news in view", async (t) => {
  const rows = (solution) =>
    "from;to;par;solution;count;letters;style;steps;clues;changes\r\n" +
    `cat;hut;9;${solution};7;sounds;changes;2;Café pet |  | Shed;Change the first sound | Change the last sound\r\n` +
    "ship;shot;;ship chip chop shop shot;;;;;;\r\n";
  const page = await open(t, "#make", phone);
  await drop(page, "week.csv", Buffer.from(rows("cat cut hut"), "latin1"));
  assert.ok(await isInView(page, "#make-status"));
  await choose(page, "Encoding", "windows-1252");
  const [edited, added] = await pack(page);
  assert.equal(await text(page, "make-notes"), "");
  assert.deepEqual(
    [edited.clues[0], edited.par, edited.changes[0]],
    ["Café pet", 2, "Change the middle sound"],
  );
  assert.deepEqual([added.letters, added.style, added.steps], ["sounds", "changes", 4]);
  await drop(page, "week.csv", rows("cat cxt hut"));
  assert.match((await status(page)) + (await text(page, "make-notes")), /"cxt"/);

  await drop(page, "half.csv", "from,to,solution,clues\ncat,cut,cat cut,Mine | \n");
  assert.deepEqual(await clues(page), ["Mine", ""]);
  await press(page, "Delete set");
  assert.ok(await isInView(page, "#make-status"));
  assert.match(await status(page), /is deleted/);
});

test("a clue typed while puzzles are being made is kept, and Play does not wait for them", async (t) => {
  const [page, label] = await withClued(t);
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.context().route("**/sounds.txt", (route) => arrival.then(() => route.continue()));
  await page.getByLabel("word chains").check();
  await page.getByRole("button", { name: "Add more" }).click();
  await page.getByLabel(label, { exact: true }).first().fill("Meanwhile");
  await page.evaluate(() => (location.hash = "#play?from=cat&to=cot"));
  await page.getByLabel("Next word").pressSequentially("cot\n");
  await page.getByText("Solved with").waitFor();
  arrive();
  await page.getByRole("link", { name: "Make" }).click();
  await page.getByText("6 puzzles added").waitFor();
  assert.equal((await clues(page))[1], "Meanwhile");
});
