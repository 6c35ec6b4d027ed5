// Splits the engine in two for the page: first.wasm has the functions that a daily game runs, and
// rest.wasm has the others. To find out which those are, it has the page's worker play under a
// profiler.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const features = ["bulk-memory", "exception-handling", "mutable-globals", "sign-ext"];
const split = (...options) =>
  execFileSync("wasm-split", [
    "dist/engine.wasm",
    ...features.map((name) => `--enable-${name}`),
    ...options,
  ]);

async function playOurDays(ask) {
  await ask("openGame", { pack: "days.tsv" });
  const days = readFileSync("../data/days.tsv", "utf8").trim().split("\n").slice(1);
  for (const count of days.keys()) {
    const day = new Date(Date.UTC(2026, 11, 21 + count)).toISOString().slice(0, 10);
    const isPlayed = count < 42;
    const style = isPlayed && count >= 21 ? ["clued", "scramble", "plain"][count % 3] : "plain";
    const puzzle = await ask("puzzleFor", { day, style, isOwn: false });
    let game = { puzzle, ladder: [puzzle.from], hints: 0 };
    await ask("picture", game, false);
    for (const word of isPlayed ? puzzle.solution.slice(1) : []) {
      const refused = ["q".repeat(word.length), "café", "two words", puzzle.from].map((word) => ({
        word,
      }));
      for (const action of [
        ...refused,
        "hint",
        "hint",
        "hint",
        "hint",
        { word },
        "undo",
        { word },
      ]) {
        [game] = (await ask("act", game, false, action).catch(() => {})) ?? [game];
        await ask("picture", game, false);
      }
    }
    await ask("outcomes", [game], false);
  }
}

/** `folder` is that of the built worker, with the parts that it fetches. Gives the pieces' folder. */
export async function splitEngine(folder) {
  const pieces = resolve(folder, "engine");
  mkdirSync(pieces);
  const [first, rest] = ["first.wasm", "rest.wasm"].map((name) => resolve(pieces, name));
  const [service, profile] = ["service.mjs", "profile"].map((name) => resolve(folder, name));
  split("--instrument", "-o", first);
  await build({
    entryPoints: ["page/worker/service.ts"],
    bundle: true,
    format: "esm",
    outfile: service,
    define: { ENGINE: '"engine"' },
  });
  globalThis.fetch = async (address) => new Response(readFileSync(new URL(address)));
  const { call, exportsOfEngine } = await import(pathToFileURL(service));
  await playOurDays((name, ...values) => call(name, values));

  const memory = Object.values(exportsOfEngine()).find(
    (each) => each instanceof WebAssembly.Memory,
  );
  const place = memory.grow(1) * 2 ** 16;
  const size = exportsOfEngine().__write_profile(place, 2 ** 16);
  writeFileSync(profile, new Uint8Array(memory.buffer, place, size));
  split(`--profile=${profile}`, "-o1", first, "-o2", rest);
  for (const file of [service, profile]) rmSync(file);
  const hash = createHash("sha256").update(readFileSync(first)).update(readFileSync(rest));
  const name = `engine-${hash.digest("hex").slice(0, 12)}`;
  renameSync(pieces, resolve(folder, name));
  return name;
}
