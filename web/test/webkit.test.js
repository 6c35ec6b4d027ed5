// The main paths in WebKit, which only WebDriver can drive.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Dictionary } from "../dist/index.js";
import { site } from "./browser.js";

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
});

async function until(attempt) {
  for (const deadline = Date.now() + 60_000; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function send(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

const binary = String(execSync("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -1")).trim();
const capabilities = {
  alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } },
};
let session;
after(async () => {
  if (session) await send(session, undefined, "DELETE");
  process.kill(-driver.pid);
});
session = `session/${(await until(() => send("session", { capabilities }))).sessionId}`;

const run = (work, ...args) =>
  send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
const texts = (selector) =>
  run(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent),
    selector,
  );
const shows = (selector, expected) =>
  until(async () => assert.match((await texts(selector)).join(" "), expected));

async function element(path) {
  const found = await until(() => send(`${session}/element`, { using: "xpath", value: path }));
  return `${session}/element/${Object.values(found)[0]}`;
}

const click = async (name) =>
  send(
    `${await element(`//*[self::button or self::label or self::a][normalize-space()="${name}"]`)}/click`,
    {},
  );

async function visit(address) {
  for (const url of ["about:blank", site + address]) await send(`${session}/url`, { url });
}

test("WebKit plays a day, and keeps it through a reload", async () => {
  const { solution } = new Dictionary().daily("2026-12-24");
  await visit("#play?day=2026-12-24");
  await click("Hint");
  await shows("#play-status", /Clue: /);
  for (const word of solution.slice(1)) {
    await send(`${await element('//input[@aria-label="Next word"]')}/value`, {
      text: `${word}\uE007`,
    });
    await shows(".tiles", new RegExp(word));
  }
  await shows("#play-score", /1 hint: par/);
  await visit("#play?day=2026-12-24");
  await shows("#play-score", /1 hint: par/);
  await visit("#play?length=7&par=3&seed=1");
  await shows("#play-goal", /Turn \w{7} into/);
});

test("WebKit makes chains and their sheet", async () => {
  await visit("#make");
  for (const name of ["word chains", "Make puzzles"]) await click(name);
  await shows("#make-status", /6 puzzles made/);
  const onSheet = () =>
    document.querySelector("#sheet").shadowRoot.querySelectorAll(".puzzle").length;
  await until(async () => assert.equal(await run(onSheet), 6));
});

test("WebKit solves, steps through a search, and keeps a list", async () => {
  await visit("#solve?from=cold&to=warm");
  await shows(".strikable .tiles", /^cold cord card ward warm$/);
  await click("Learn");
  await shows("#learn-status", /Level 1 of 4/);
  await click("Finish");
  await shows("#learn-status", /Level 4 of 4/);
  await run(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["mare\nmère\npère\n"], "mots.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await shows("body:not(.busy) #list-name", /mots.txt/);
  await visit("#solve?from=mare&to=père");
  await shows(".strikable .tiles", /^mare mère père$/);
});
