// Writes the engine's parts as two modules in dist/: care.js, with the words that a puzzle on any
// list must take care over, and english.js, with all the rest.
//
// A part of the list has three lines: the kinds of grade, each word's kind, and the sorted words.
// A word is how many letters to drop from the one before, its own ending, and a bar if it has a
// plural in -s of the same grade. A number is a character from "!" up, and "~" adds the next to it.
import { readFileSync, writeFileSync } from "node:fs";

const table = (name) => readFileSync(`../data/${name}.tsv`, "utf8");
const graded = table("english")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([word, ...grade]) => [word, grade.join("")]);

const digits = (number) => "~".repeat(number / 93) + String.fromCharCode(33 + (number % 93));

function packed(chosen) {
  const rows = new Map(chosen);
  const uses = new Map();
  for (const grade of rows.values()) uses.set(grade, (uses.get(grade) ?? 0) + 1);
  const kinds = [...uses.keys()].sort((a, b) => uses.get(b) - uses.get(a));
  let [previous, words, grades] = ["", "", ""];
  for (const [word, grade] of rows) {
    let kept = 0;
    while (kept < word.length && word[kept] === previous[kept]) kept++;
    words += digits(previous.length - kept) + word.slice(kept);
    if (rows.get(`${word}s`) === grade && rows.delete(`${word}s`)) words += "|";
    grades += digits(kinds.indexOf(grade));
    previous = word;
  }
  return `${kinds.join("")}\n${grades}\n${words}\n`;
}

// Only the newest edition's standing and the flavour are read from it.
const care = graded
  .filter(([, grade]) => /[OX].$|[^-VP]$/.test(grade))
  .map(([word, grade]) => [word, /[OX].$/.test(grade) ? "00--X-" : `00--U${grade.at(-1)}`]);

const english = Object.fromEntries([
  ...[3, 4, 5, 6].map((length) => [
    `words-${length}`,
    packed(graded.filter(([word]) => Math.min(Math.max(word.length, 3), 6) === length)),
  ]),
  ...["clues", "days", "sounds", "themes"].map((name) => [name, table(name)]),
]);

writeFileSync("dist/care.js", `export default ${JSON.stringify({ care: packed(care) })};\n`);
writeFileSync("dist/english.js", `export default ${JSON.stringify(english)};\n`);
