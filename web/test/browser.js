// Serves the built page, and opens it in the Chromium on the PATH.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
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
const site = await serve(path("../../build/web"));
const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
export const browser = await chromium.launch({ executablePath: execSync(find).toString().trim() });
after(async () => {
  await browser.close();
  for (const server of servers) server.kill();
});

export const settled = (page) => page.waitForSelector("body:not(.busy)");

/** A page in a fresh profile. The test fails if it errs, or asks any other host for anything. */
export async function open(t, address, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.clock.setFixedTime(new Date(2027, 2, 14, 12));
  await page.goto(site + address);
  await settled(page);
  return page;
}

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
    [name, [...bytes]],
  );
  await settled(page);
}

export const ladder = (page, name) =>
  page.getByRole("list", { name, exact: true }).locator(".tiles").allTextContents();
export const status = (page) => page.locator("section:not([hidden]) .status").textContent();
