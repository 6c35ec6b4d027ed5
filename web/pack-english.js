// Packs the built-in list for english.cpp. Usage: node pack-english.js english.tsv OUTPUT
import { readFileSync, writeFileSync } from "node:fs";

const rows = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const kinds = [...new Set(rows.map(([, ...grade]) => grade.join("")))];

function symbol(number) {
  const text = String.fromCharCode("!".charCodeAt(0) + number);
  if (text >= "a") throw new Error(`${number} would be read as a letter`);
  return text;
}

let [previous, words, grades] = ["", "", ""];
for (const [word, ...grade] of rows) {
  let kept = 0;
  while (kept < word.length && word[kept] === previous[kept]) kept++;
  words += symbol(previous.length - kept) + word.slice(kept);
  grades += symbol(kinds.indexOf(grade.join("")));
  previous = word;
}

const constants = Object.entries({ words, grades, kinds: kinds.join("") });
const declare = ([name, text]) => `const char packed_${name}[] = R"~(${text})~";\n`;
writeFileSync(process.argv[3], constants.map(declare).join(""));
