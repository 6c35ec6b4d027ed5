// Times length queries under Node. Usage: node query.js LIST PAIRS [index]
import { readFileSync } from "node:fs";
import { Dictionary } from "../dist/index.js";

const [list, pairs, index] = process.argv.slice(2);
const dictionary = Dictionary.read(readFileSync(list), { index: Boolean(index) });
const ends = readFileSync(pairs, "utf8").trim().split(/\s+/);
const times = [];
let answers;
// The first round builds what the queries need.
for (let spent = 0; times.length < 3 || spent < 500; spent += times.at(-1)) {
  const start = performance.now();
  answers = [];
  for (let i = 0; i < ends.length; i += 2) answers.push(dictionary.length(ends[i], ends[i + 1]));
  times.push(performance.now() - start);
}
const median = times.sort((a, b) => a - b)[times.length >> 1];
console.log(JSON.stringify({ seconds: median / 1000 / answers.length, answers }));
