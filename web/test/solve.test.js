import assert from "node:assert/strict";
import { test } from "node:test";
import {
  best,
  cli,
  cutTiles,
  doubleTap,
  drop,
  follow,
  isInView,
  ladder,
  open,
  phone,
  press,
  reload,
  settled,
  site,
  solve,
  status,
  text,
  visit,
} from "./browser.js";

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
  await page.getByText("Known letters and other steps").click();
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
  await page.getByText("Known letters and other steps").click();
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

test("hides an offensive word until it is tapped", async (t) => {
  const { ladder: words, offensive } = cli("solve bust putt");
  const isShown = async (page) => new RegExp(`\\b${offensive[0]}\\b`).test(await page.content());
  const ends = `from=${words[0]}&to=${words.at(-1)}`;
  const page = await open(t, `#solve?${ends}`);
  assert.equal(await isShown(page), false);
  await press(page, "Show a hidden word");
  assert.deepEqual(await best(page), words);
  assert.deepEqual(await page.locator(".strikable .flag").allTextContents(), ["offensive"]);

  await reload(page);
  await page.getByRole("button", { name: /^a hidden word offensive/ }).click();
  assert.ok((await page.locator(".diagram text").allTextContents()).includes(`${offensive[0]}!`));

  await visit(page, `#learn?${ends}&level=99`);
  assert.equal(await isShown(page), false);
  await page.locator(".found .veil").first().click();
  assert.equal(await isShown(page), true);
});

test("shows the ladder in common words beside an obscure one", async (t) => {
  const page = await open(t, "#solve?from=rise&to=fall");
  assert.deepEqual(await best(page), cli("solve rise fall").ladder);
  const common = await ladder(page, "The ladder in common words");
  assert.deepEqual(common, cli("solve rise fall --only common").ladder);
});

test("takes known letters, checks the ends first, and clears them for new ends", async (t) => {
  const page = await open(t, "");
  await page.getByText("Known letters and other steps").click();
  await page.getByLabel("Rungs between").fill("???? w_r_ ??r.");
  await press(page, "Solve");
  await reload(page);
  assert.deepEqual(await best(page), cli("fill cold ???? w?r? ??r? warm").ladder);
  for (const [query, said] of [
    ["to=wram&rungs=????", /^"wram" is not in the word list/],
    ["to=warm&rungs=cold+????+????+????+warm", /^4 steps/],
    ["to=ugly&rungs=????", /^No ladder joins them/],
    ["to=warm&rungs=????", /has 3 rungs between its ends, and you gave 1/],
    ["to=warm&rungs=????+z???+????", /rung 3, "z\?\?\?"/],
  ]) {
    await visit(page, `#solve?from=cold&${query}`);
    assert.match(await status(page), said);
  }
  await solve(page, "head", "tail");
  assert.equal(await page.getByLabel("Rungs between").inputValue(), "");
  assert.deepEqual(await best(page), cli("solve head tail").ladder);
});

test("solves what was typed before the engine loaded", async (t) => {
  const page = await open(t);
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.context().route("**/first.wasm", (route) => arrival.then(() => route.continue()));
  await page.goto(site + "#solve?from=cat&to=dog");
  await page.getByRole("textbox", { name: "From" }).fill("head");
  await page.getByRole("textbox", { name: "To" }).fill("tail");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "From" }).fill("still typ");
  arrive();
  await settled(page);
  assert.deepEqual(await best(page), cli("solve head tail").ladder);
  assert.equal(await page.getByRole("textbox", { name: "From" }).inputValue(), "still typ");
  assert.equal(await page.locator("#moves :checked").count(), 1);
});

test("advises a reload when the engine does not come", async (t) => {
  for (const file of ["first.wasm", "worker.js"]) {
    const page = await open(t, undefined, { mayFailToLoad: true });
    await page.context().route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await visit(page, "");
    assert.match(await text(page, "reload-reason"), /Check your connection, then reload/);
    assert.doesNotMatch(await page.locator("body").innerText(), /fetch/i);
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Reload" }).click(),
    ]);
    await settled(page);
    assert.equal((await best(page)).length, 5);
  }
});

test("solving the same words adds no step to the history", async (t) => {
  const page = await open(t, "");
  const steps = () => page.evaluate(() => history.length);
  const before = await steps();
  await press(page, "Solve");
  await solve(page, "head", "tail");
  await solve(page, "Head", "tail ");
  assert.equal(await steps(), before + 1);
});

test("on a phone, a double tap strikes out one word, and long words are whole", async (t) => {
  const page = await open(t, "#solve?from=head&to=tail", phone);
  await doubleTap(page, "Strike out heir");
  assert.deepEqual(await page.locator("#struck bdi").allTextContents(), ["heir"]);
  await solve(page, "nationalism", "rationalist");
  assert.deepEqual([(await best(page)).length, await cutTiles(page)], [3, 0]);
});

test("words in the address stay text, and a damaged link is called that", async (t) => {
  const tag = encodeURIComponent("<img/src=x>");
  const page = await open(t, `#solve?from=${tag}&to=a&avoid=${tag}1`);
  assert.match(await status(page), /<img\/src=x>/);
  assert.doesNotMatch(await status(page), /insert-delete|moves/);
  assert.equal(await page.locator("main img").count(), 0);
  await visit(page, "#solve?from=cold&to=warm&moves=swap)");
  assert.match(await status(page), /link is damaged/);
});

test("steps through both searches", async (t) => {
  const page = await open(t, "#learn?from=head&to=tail");
  await press(page, "Next level");
  assert.equal(await page.locator(".levels li:not(.waiting)").count(), 4);
  await press(page, "Finish");
  const touched = ["level", "bidirectional"].map((name) =>
    cli(`solve head tail --trace --algorithm ${name}`).visited.toLocaleString("en"),
  );
  assert.deepEqual(await page.locator(".touched strong").allTextContents(), touched);

  const { ladder: words } = cli("solve head tail");
  assert.deepEqual(await page.locator("#learn .found li").allTextContents(), [...words, ...words]);
  assert.deepEqual(await page.locator("mark").allTextContents(), ["heir"]);

  await press(page, "Back");
  const place = await status(page);
  await follow(page, "Solve");
  await follow(page, "Learn");
  assert.equal(await status(page), place);
});

test("searches a pasted LeetCode problem", async (t) => {
  const page = await open(t, "#learn");
  await page.getByText("Or paste a LeetCode problem").click();
  const words = '["hot","dot","dog","lot","log","cog"]';
  await page
    .getByLabel("Problem 126")
    .fill(`Input: beginWord = "hit", endWord = "cog", wordList = ${words}`);
  await press(page, "Search its list");
  await press(page, "Finish");
  await reload(page);
  assert.match(await status(page), /LeetCode is 5/);
  assert.equal(await page.locator("#learn .found li").count(), 10);
  await press(page, "Start");
  assert.match(await status(page), /LeetCode is 5/);
  await page.getByRole("textbox", { name: "To" }).fill("log");
  await press(page, "Start");
  await press(page, "Finish");
  assert.match(await status(page), /with the pasted list/);
  assert.deepEqual(await page.locator(".found").first().locator("li").allTextContents(), [
    "hit",
    "hot",
    "lot",
    "log",
  ]);

  await page.getByLabel("Problem 126").fill(`126. Word Ladder II\n"hit"\n"hot"\n${words}`);
  await press(page, "Search its list");
  assert.ok((await status(page)).endsWith('LeetCode is [["hit","hot"]].'));
});

test("at every level, the count of words touched is that of the rows", async (t) => {
  const page = await open(t, "#learn?from=cat&to=dog");
  const numbers = async (place, selector) =>
    (await place.locator(selector).allTextContents()).map((each) =>
      Number(/([\d,]+)( word|$)/.exec(each)[1].replace(",", "")),
    );
  for (const level of [1, 2, 3]) {
    await visit(page, `#learn?from=cat&to=dog&level=${level}`);
    for (const card of await page.locator(".pair .card").all()) {
      const rows = (await numbers(card, "h4")).reduce((sum, count) => sum + count);
      assert.deepEqual([rows], await numbers(card, ".touched strong"));
      if (level === 1) assert.equal(await card.locator(".levels :is(bdi, .veil)").count(), rows);
    }
  }
});

test("one tap takes the setting that would help, and keeps the question", async (t) => {
  const page = await open(t, "#solve?from=cat&to=horse");
  await press(page, "Let a step add or remove a letter");
  assert.deepEqual(
    await best(page),
    cli("solve cat horse --moves substitute,insert-delete").ladder,
  );
  await drop(page, "french.txt", "mare\nmère\npère\n");
  await solve(page, "mare", "pere");
  await press(page, "Let accents not count");
  assert.deepEqual(await best(page), ["mare", "mère", "père"]);
});

test("a wide diagram opens with its best ladder on the screen", async (t) => {
  const page = await open(t, "#solve?from=fear&to=rage", phone);
  assert.ok(await page.locator(".diagram").evaluate((it) => it.scrollWidth > 2 * it.clientWidth));
  for (const at of (await best(page)).keys()) {
    const word = `.diagram g.best >> nth=${at}`;
    await page.locator(word).evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 200));
    assert.ok(await isInView(page, word), word);
  }
});
