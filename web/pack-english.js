// Packs the built-in list for english.cpp. Usage: node pack-english.js english.tsv OUTPUT
import { readFileSync, writeFileSync } from "node:fs";

const lines = readFileSync(process.argv[2], "utf8").trim().split("\n");
const rows = new Map(
  lines.map((line) => line.split("\t")).map(([word, ...grade]) => [word, grade.join("")]),
);
const kinds = [...new Set(rows.values())];

function symbol(number, limit) {
  const text = String.fromCharCode("!".charCodeAt(0) + number);
  if (text >= limit) throw new Error(`${number} has no symbol below ${limit}`);
  return text;
}

let [previous, words, grades] = ["", "", ""];
for (const [word, grade] of rows) {
  let kept = 0;
  while (kept < word.length && word[kept] === previous[kept]) kept++;
  words += symbol(previous.length - kept, "a") + word.slice(kept);
  if (rows.get(`${word}s`) === grade && rows.delete(`${word}s`)) words += "|";
  grades += symbol(kinds.indexOf(grade), "~");
  previous = word;
}

const constants = Object.entries({ words, grades, kinds: kinds.join("") });
const declare = ([name, text]) => `const char packed_${name}[] = R"~(${text})~";\n`;
writeFileSync(process.argv[3], constants.map(declare).join(""));
