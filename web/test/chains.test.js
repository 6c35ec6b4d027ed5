// Chains and sounds, in JavaScript's idiom. The command line's tests hold the rules.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Dictionary, formatPack } from "../dist/index.js";

test("a seed gives the chains that the command line gives", () => {
  const taught = new Dictionary().with({ taught: "digraphs" });
  const chains = taught.generate({ count: 5, chain: [6, 9], focus: ["sh"], style: "changes" });
  const options = "generate --taught digraphs --count 5 --chain 6-9 --focus sh --style changes";
  const native = execFileSync(process.env.WORDLADDER, options.split(" "), { encoding: "utf8" });
  assert.equal(formatPack(chains), native);
  assert.match(formatPack(chains, "html"), /Change \/sh\/ to/);
});

test("practice takes words, and tells of those left out", () => {
  const notes = [];
  const practice = new Set(["night", "because"]);
  const [ladder] = new Dictionary().generate({ practice, onNote: (note) => notes.push(note) });
  assert.ok(ladder.solution.includes("night"));
  assert.match(notes.join(), /"because"/);
});

test("a pronouncing dictionary can go by sound after it is read", () => {
  const said = Dictionary.read("sip s I p\nship S I p\nsheep S i p\n");
  assert.deepEqual(said.with({ letters: "sounds" }).neighbors("ship"), ["sheep", "sip"]);
});
