import assert from "node:assert/strict";
import { test } from "node:test";
import {
  best,
  cli,
  cutTiles,
  doubleTap,
  follow,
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

test("takes known letters", async (t) => {
  const page = await open(t, "");
  await page.getByText("Known letters and other steps").click();
  await page.getByLabel("Rungs between").fill("???? w_r_ ??r.");
  await press(page, "Solve");
  await reload(page);
  assert.deepEqual(await best(page), cli("fill cold ???? w?r? ??r? warm").ladder);
  await visit(page, "#solve?from=cold&to=warm&rungs=????");
  assert.equal(await status(page), "No ladder fits those rungs.");
});

test("solves what was typed before the engine loaded", async (t) => {
  const page = await open(t);
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.context().route("**/engine.wasm", (route) => arrival.then(() => route.continue()));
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
  for (const file of ["engine.wasm", "worker.js"]) {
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
  assert.equal(await page.locator(".levels li").count(), 4);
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
});
