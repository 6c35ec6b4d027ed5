// Builds the page into build/web, from page/ and the package in dist/.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import care from "./dist/care.js";
import english from "./dist/english.js";
import { splitEngine } from "./split-engine.js";

const out = "../build/web";
const common = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

rmSync(out, { recursive: true, force: true });
cpSync("page/static", out, { recursive: true });
cpSync("dist/licenses.txt", `${out}/licenses.txt`);
for (const name of ["preact", "@preact/signals", "idb-keyval"]) {
  const [licence] = readdirSync(`node_modules/${name}`).filter((file) => /^licen/i.test(file));
  const text = `\n==> ${name} <==\n${readFileSync(`node_modules/${name}/${licence}`)}`;
  writeFileSync(`${out}/licenses.txt`, text, { flag: "a" });
}

mkdirSync(`${out}/page/english`, { recursive: true });
const { days, ...parts } = english;
writeFileSync(`${out}/days.tsv`, days);
writeFileSync(`${out}/page/care.txt`, care.care);
for (const [name, text] of Object.entries(parts))
  writeFileSync(`${out}/page/english/${name}.txt`, text);
cpSync("../data/spellings.tsv", `${out}/page/english/spellings.txt`);
const engine = await splitEngine(`${out}/page`);
await build({
  ...common,
  entryPoints: {
    main: "page/main.tsx",
    worker: "page/worker/main.ts",
    style: "page/style/all.css",
  },
  define: { ENGINE: JSON.stringify(engine) },
  format: "esm",
  outdir: `${out}/page`,
});

// Any change to a file changes the service worker, which is how a browser learns of a release.
// The game's own files are no part of one.
const files = readdirSync(out, { recursive: true })
  .filter((name) => name.includes(".") && !["game.json", "days.tsv"].includes(name))
  .sort();
const hash = createHash("sha256");
for (const name of files) hash.update(readFileSync(`${out}/${name}`));
await build({
  ...common,
  entryPoints: ["page/offline-worker.ts"],
  define: { FILES: JSON.stringify(files), RELEASE: JSON.stringify(hash.digest("hex")) },
  outdir: out,
});
