import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Dictionary } from "../dist/index.js";
import { best, built, open, play, press, reload, serve, text, visit } from "./browser.js";

test("installs, works offline, and takes a new release", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "wordladder-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(built, folder, { recursive: true });
  const address = await serve(folder);
  const page = await open(t, `${address}#play`, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  // The server now has nothing to give.
  rmSync(folder, { recursive: true });
  await visit(page, `${address}index.html?utm_source=x#play?style=clued`);
  assert.ok((await page.locator(".clue").count()) > 3);
  await visit(page, `${address}#play?length=7&par=3&seed=1`);
  assert.match(await text(page, "play-goal"), /Turn \w{7} into/);

  cpSync(built, folder, { recursive: true });
  writeFileSync(join(folder, "game.json"), '{"title": "Renamed"}');
  await reload(page);
  assert.match(await page.title(), /Renamed/);
  appendFileSync(join(folder, "index.html"), '<p id="news">New</p>');
  const worker = join(folder, "offline-worker.js");
  writeFileSync(worker, String(readFileSync(worker)).replaceAll(/[0-9a-f]{64}/g, "next"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText("A new version of this page is ready.").waitFor();
  await reload(page);
  assert.equal(await text(page, "news"), "New");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("a daily game needs one length of words, and none of the rest of the engine", async (t) => {
  for (const day of ["2026-12-22", "2027-01-01", "2027-03-01", "2028-05-05"]) {
    const page = await open(t, undefined, { mayFailToLoad: true });
    await page.clock.setFixedTime(new Date(`${day}T12:00`));
    const asked = [];
    page.context().on("request", (request) => asked.push(request.url().split("/").at(-1)));
    await page.context().route("**/rest.wasm", (route) => route.abort());
    await visit(page, "#play");
    const { solution } = new Dictionary().daily(day);
    await play(page, "q".repeat(solution[0].length), solution[1]);
    await press(page, "Undo");
    await play(page, ...solution.slice(1));
    assert.match(await text(page, "play-score"), /: par/);
    assert.deepEqual(
      asked.filter((name) => name.endsWith(".txt")),
      [`words-${solution[0].length}.txt`],
    );
  }
});

test("what is still to download comes when a game needs it", async (t) => {
  const page = await open(t, undefined, { mayFailToLoad: true });
  await page.context().route("**/rest.wasm", (route) => route.abort(), { times: 1 });
  await visit(page, "#play?length=7&par=3&seed=1");
  assert.match(await text(page, "reload-reason"), /Check your connection/);
  await reload(page);
  assert.match(await text(page, "play-goal"), /Turn \w{7} into/);
  await page.context().route("**/words-3.txt", (route) => route.abort(), { times: 1 });
  await page.evaluate(() => (location.hash = "#solve?from=cat&to=dog"));
  await page.getByText("did not download").waitFor();
  await press(page, "Solve");
  assert.equal((await best(page)).length, 4);
});
