// Prints the most gzipped bytes that any daily game of one month fetches before it is won. The rest
// of the engine is withheld, which proves that none of it was needed.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Dictionary } from "../dist/index.js";

const server = spawn(process.execPath, [
  new URL("../serve.js", import.meta.url).pathname,
  process.argv[2],
  "0",
]);
const site = String((await once(server.stdout, "data"))[0]).trim();
const browser = await chromium.launch({
  executablePath: String(execSync("command -v chromium")).trim(),
});

async function bytesOn(day) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const bodies = [];
  await context.route("**/*", async (route) => {
    if (route.request().url().endsWith("rest.wasm")) return route.abort();
    const response = await route.fetch();
    bodies.push(await response.body());
    await route.fulfill({ response });
  });
  const page = await context.newPage();
  await page.goto(`${site}#play?day=${day}`);
  for (const word of new Dictionary().daily(day).solution.slice(1)) {
    await page.getByLabel("Next word").fill(word);
    await page.keyboard.press("Enter");
  }
  await page.getByText("Solved with").waitFor();
  await context.close();
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

try {
  let most = 0;
  for (let day = 1; day <= 30; day++)
    most = Math.max(most, await bytesOn(`2026-11-${String(day).padStart(2, "0")}`));
  console.log(most);
} finally {
  await browser.close();
  server.kill();
}
