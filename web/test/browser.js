// Serves the built page, and opens it in the Chromium on the PATH.
import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { once } from "node:events";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The address at which a folder is served until the tests end. */
export async function serve(folder) {
  const server = spawn(process.execPath, [path("../serve.js"), folder, "0"]);
  servers.push(server);
  return String((await once(server.stdout, "data"))[0]).trim();
}

const servers = [];
export const built = path("../../build/web");
export const site = await serve(built);
// The headless shell is the same engine, and opens a profile much sooner.
const find = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .map((name) => `command -v ${name}`)
  .join(" || ");
export const browser = await chromium.launch({ executablePath: execSync(find).toString().trim() });
after(async () => {
  await browser.close();
  for (const server of servers) server.kill();
});

export const settled = (page) => page.waitForSelector("body:not(.busy)");

export const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const cli = (line) =>
  JSON.parse(execFileSync(process.env.WORDLADDER, [...line.split(" "), "--json"]));

/**
 * A page in a fresh profile, on Sunday 14 March 2027. The test fails if it errs, or asks any other
 * host for anything. With no address, it is still blank.
 */
export async function open(t, address, { mayFailToLoad, ...options } = {}) {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !mayFailToLoad) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  context.setDefaultTimeout(20_000);
  await context.clock.setFixedTime(new Date(2027, 2, 14, 12));
  const page = await context.newPage();
  if (address !== undefined) await visit(page, address);
  return page;
}

/** Loads an address afresh. */
export async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(new URL(address, site).href);
  await settled(page);
}

export async function follow(page, name) {
  const changed = page.evaluate(
    () => new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true })),
  );
  await page.getByRole("link", { name, exact: true }).click();
  await changed;
  await settled(page);
}

export async function solve(page, from, to) {
  await page.getByRole("textbox", { name: "From" }).fill(from);
  await page.getByRole("textbox", { name: "To" }).fill(to);
  await press(page, "Solve");
}

export async function play(page, ...words) {
  await page.getByLabel("Next word").focus();
  for (const word of words) {
    await page.keyboard.type(`${word}\n`);
    await settled(page);
  }
}

export async function doubleTap(page, name, role = "button") {
  const target = page.getByRole(role, { name, exact: true });
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await settled(page);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await settled(page);
}

/** The tiles that are cut off by the screen or by what holds them, or that wrap. */
export const cutTiles = (page) =>
  page.locator(".tile:visible").evaluateAll(
    (tiles) =>
      tiles.filter((tile) => {
        const [own, first, card] = [tile, tile.parentElement.firstChild, tile.closest(".card")].map(
          (each) => each.getBoundingClientRect(),
        );
        const isOut = own.left < card.left || own.right > Math.min(card.right, innerWidth);
        return isOut || Math.abs(own.top - first.top) > own.height / 2;
      }).length,
  );

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function drop(page, name, bytes) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...Buffer.from(bytes)]],
  );
  await settled(page);
}

export const ladder = (page, name) =>
  page
    .getByRole("list", { name, exact: true })
    .locator("li:not(.ahead, .goal) .tiles")
    .allTextContents();
export const best = (page) => ladder(page, "The best ladder");
export const status = (page) => page.locator("section:not([hidden]) .status").textContent();
export const text = (page, id) => page.locator(`#${id}`).textContent();

/** The name and the text of what a button downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return [file.suggestedFilename(), String(readFileSync(await file.path()))];
}

export async function choose(page, name, option) {
  await page.getByRole("combobox", { name }).selectOption(option);
  await settled(page);
}

/** Whether all of it is on the screen, with nothing over it. */
export const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return isAt(top + 2) && isAt(bottom - 2);
  });

export async function passMidnight(page) {
  await page.clock.setFixedTime(new Date(2027, 2, 15, 0, 1));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await settled(page);
}
