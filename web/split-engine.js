// Splits the engine in two for the page: first.wasm has the functions that a daily game runs, and
// rest.wasm has the others. To find out which those are, it plays some days under a profiler.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ask } from "./dist/ask.js";
import { loadCore, supply } from "./dist/core.js";
import english from "./dist/english.js";

const features = ["bulk-memory", "exception-handling", "mutable-globals", "sign-ext"];
const split = (...options) =>
  execFileSync("wasm-split", [
    "dist/engine.wasm",
    ...features.map((name) => `--enable-${name}`),
    ...options,
  ]);

function playSomeDays({ Dictionary }) {
  const pack = { name: "days.tsv", content: english.days };
  const spellOption = () => "";
  try {
    new Dictionary().solve("cold", "warm"); // It has no words yet.
  } catch {
    supply(english);
  }
  ask("pack_dates", { name: pack.name, pack: pack.content });
  const list = new Dictionary(undefined, { spellOption });
  for (let day = 10; day < 32; day++) {
    const plain = list.daily(`2027-01-${day}`, pack);
    const style = ["plain", "clued", "scramble"][day % 3];
    const [puzzle] = list.restyle([plain], { style });
    let game = list.game({ puzzle, ladder: [puzzle.from], hints: 0 });
    for (const word of ["qqqq", "café", "two words", puzzle.to, ...list.neighbors(puzzle.from)]) {
      game.play(word);
      game.undo();
    }
    for (const word of puzzle.solution.slice(1)) {
      for (let hint = 0; hint < 4; hint++) game.hint();
      game.play(word);
      game = list.game(game.state());
      game.status();
      for (const call of ["letters", "isCommon", "isOffensive", "has", "mayVolunteer"])
        list[call](word);
      list.changedLetters(puzzle.from, word);
    }
    game.dispose();
  }
  list.with({ moves: ["substitute"] }).dispose();
}

export async function splitEngine(folder) {
  const scratch = mkdtempSync(join(tmpdir(), "wordladder-"));
  const [profiling, profile] = ["profiling.wasm", "profile"].map((name) => join(scratch, name));
  split("--instrument", "-o", profiling);
  let exports;
  playSomeDays(
    await loadCore(async (imports) => {
      const { instance } = await WebAssembly.instantiate(readFileSync(profiling), imports);
      exports = instance.exports;
      return instance;
    }),
  );
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
  const place = memory.grow(1) * 2 ** 16;
  writeFileSync(
    profile,
    new Uint8Array(memory.buffer, place, exports.__write_profile(place, 2 ** 16)),
  );
  split(`--profile=${profile}`, "-o1", `${folder}/first.wasm`, "-o2", `${folder}/rest.wasm`);
  rmSync(scratch, { recursive: true });
}
