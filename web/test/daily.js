// The daily puzzles, as the page should show them.
import { readFileSync } from "node:fs";
import { Dictionary } from "../dist/index.js";
import { ladder } from "./browser.js";

export const days = String(readFileSync(new URL("../../data/days.tsv", import.meta.url)))
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));
export const english = new Dictionary();
export const second = new Dictionary("builtin:english-2");

/** That of a day in March 2027. */
export function puzzleOn(day, style) {
  const [from, to, theme, edition] = days[69 + day];
  const list = edition ? second : english;
  return list.readPuzzles(JSON.stringify({ from, to, theme, style }))[0];
}

export const own = (page) => ladder(page, "Your ladder");
