// Builds the page into build/web, from page/ and the package in dist/.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const out = "../build/web";
const common = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

rmSync(out, { recursive: true, force: true });
cpSync("page/static", out, { recursive: true });
cpSync("dist/licenses.txt", `${out}/licenses.txt`);
cpSync("dist/engine.wasm", `${out}/page/engine.wasm`);
for (const table of ["clues.tsv", "themes.tsv"]) cpSync(`../data/${table}`, `${out}/page/${table}`);
await build({
  ...common,
  entryPoints: { main: "page/main.ts", worker: "page/worker/main.ts", style: "page/style/all.css" },
  format: "esm",
  outdir: `${out}/page`,
});

// Any change to a file changes the service worker, which is how a browser learns of a release.
const files = readdirSync(out, { recursive: true })
  .filter((name) => name.includes("."))
  .sort();
const hash = createHash("sha256");
for (const name of files) hash.update(readFileSync(`${out}/${name}`));
await build({
  ...common,
  entryPoints: ["page/offline-worker.ts"],
  define: { FILES: JSON.stringify(files), RELEASE: JSON.stringify(hash.digest("hex")) },
  outdir: out,
});
