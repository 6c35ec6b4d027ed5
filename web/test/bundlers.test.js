// A small app, built for production by each bundler and run in a browser.
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { Dictionary } from "../dist/index.js";
import { browser, serve } from "./browser.js";
import { folder, saved } from "./installed.js";

const html = '<!doctype html><script type="module" src="./main.js"></script>';
// An error is raised too, as exceptions take paths of their own through the engine.
const use = `function use({ Dictionary }) {
  const english = new Dictionary();
  try { english.solve("", "warm") } catch ({ code }) { return [code, ...english.solve("cold", "warm").ladder] }
}`;
const expected = ["bad_word", "cold", "cord", "card", "ward", "warm"];
const eager = `import * as wordladder from "wordladder"; const loading = Promise.resolve(wordladder);`;
const lazy = `import { load } from "wordladder/lazy"; const loading = load();`;
const byUrl = `import { load } from "wordladder/lazy"; import wasm from "wordladder/engine.wasm";
  const loading = load(wasm);`;

const builds = {
  vite: [
    eager,
    lazy,
    (outDir) => vite.build({ root: folder, logLevel: "error", build: { outDir } }),
  ],
  webpack: [
    eager,
    lazy,
    async (path) => {
      const options = { mode: "production", context: folder, entry: "./main.js" };
      const stats = await promisify(webpack)({ ...options, output: { path } });
      assert.ok(!stats.hasErrors(), String(stats));
      writeFileSync(join(path, "index.html"), html.replace('type="module"', ""));
    },
  ],
  esbuild: [
    byUrl,
    byUrl,
    async (outdir) => {
      const entryPoints = [join(folder, "main.js"), join(folder, "worker.js")];
      const loader = { ".wasm": "file" };
      await esbuild.build({
        entryPoints,
        outdir,
        loader,
        bundle: true,
        minify: true,
        format: "esm",
      });
      writeFileSync(join(outdir, "index.html"), html);
    },
  ],
};

for (const [name, [inPage, inWorker, build]] of Object.entries(builds)) {
  test(`runs in a page and a worker under ${name}`, { timeout: 120_000 }, async () => {
    saved("index.html", html);
    saved(
      "worker.js",
      `${inWorker} ${use} onmessage = () => loading.then(use).then(postMessage, (error) => postMessage(String(error)));`,
    );
    saved(
      "main.js",
      `${inPage} ${use}
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.postMessage("sent before the engine is there");
      const reply = new Promise((settle) => (worker.onmessage = worker.onerror = ({ data }) => settle(data)));
      Promise.all([loading.then(use), reply]).then((both) => console.log(JSON.stringify(both)));`,
    );
    await build(join(folder, name));
    const page = await browser.newPage();
    const said = new Promise((settle, fail) => {
      page.on("console", (message) => message.type() === "log" && settle(message.text()));
      page.on("pageerror", fail);
    });
    await page.goto(await serve(join(folder, name)));
    assert.deepEqual(JSON.parse(await said), [expected, expected]);
  });
}

test("a game on its own words bundles no English, and still takes care over it", async () => {
  saved(
    "own.js",
    `import { load } from "wordladder/bare";
    const { Dictionary } = await load(new URL("node_modules/wordladder/dist/engine.wasm", import.meta.url));
    export const puzzlesOn = (words) => new Dictionary(words).generate({ count: 40, par: [2, 5] });
    export const inEnglish = () => new Dictionary().solve("cold", "warm");`,
  );
  const outfile = join(folder, "own.mjs");
  await esbuild.build({
    entryPoints: [join(folder, "own.js")],
    outfile,
    bundle: true,
    minify: true,
    format: "esm",
  });
  assert.ok(statSync(outfile).size < 150_000);
  const { puzzlesOn, inEnglish } = await import(outfile);
  const words = new Dictionary("builtin:english-1").words({ length: 4 });
  assert.deepEqual(puzzlesOn(words), new Dictionary(words).generate({ count: 40, par: [2, 5] }));
  assert.throws(inEnglish, { code: "unsupported", message: /built-in English/ });
});
