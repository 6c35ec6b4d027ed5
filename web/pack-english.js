// Packs the built-in list for english.cpp. Usage: node pack-english.js english.tsv OUTPUT
import { readFileSync, writeFileSync } from "node:fs";

const lines = readFileSync(process.argv[2], "utf8").trim().split("\n");
const rows = new Map(
  lines.map((line) => line.split("\t")).map(([word, ...grade]) => [word, grade.join("")]),
);
const uses = new Map();
for (const grade of rows.values()) uses.set(grade, (uses.get(grade) ?? 0) + 1);
const kinds = [...uses.keys()].sort((a, b) => uses.get(b) - uses.get(a));

let [previous, words] = ["", ""];
const grades = [];
for (const [word, grade] of rows) {
  let kept = 0;
  while (kept < word.length && word[kept] === previous[kept]) kept++;
  words += String.fromCharCode("!".charCodeAt(0) + previous.length - kept) + word.slice(kept);
  if (rows.get(`${word}s`) === grade && rows.delete(`${word}s`)) words += "|";
  const kind = kinds.indexOf(grade);
  grades.push(...Array(Math.floor(kind / 255)).fill(255), kind % 255);
  previous = word;
}

writeFileSync(
  process.argv[3],
  `const char packed_words[] = R"~(${words})~";
const char packed_kinds[] = "${kinds.join("")}";
const unsigned char packed_grades[] = {${grades}};
`,
);
