// Times length queries under Node. Usage: node query.js LIST PAIRS
import { readFileSync } from "node:fs";
import { Dictionary } from "../dist/index.js";

const dictionary = Dictionary.read(readFileSync(process.argv[2]));
const ends = readFileSync(process.argv[3], "utf8").trim().split(/\s+/);
const times = [];
let answers;
for (let round = 0; round < 61; round++) {
  const start = performance.now();
  answers = [];
  for (let i = 0; i < ends.length; i += 2) answers.push(dictionary.length(ends[i], ends[i + 1]));
  times.push((performance.now() - start) / 1000 / answers.length);
}
console.log(JSON.stringify({ seconds: times.sort((a, b) => a - b)[30], answers }));
