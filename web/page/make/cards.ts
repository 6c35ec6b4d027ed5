// One card for each puzzle in Make.
import type { Puzzle } from "wordladder";
import { button, html } from "../dom.js";
import { counted, isBlank, sentence } from "../words.js";

export interface Actions {
  /** Missing where the pairs are the user's own. */
  swap?: () => void;
  drop: () => void;
  link: (place: HTMLElement) => void;
  editClue: (word: string, clue: string) => void;
}

function drawRow(puzzle: Puzzle, rung: number, actions: Actions): HTMLElement {
  const word = puzzle.solution[rung] ?? "";
  const row = html("li", {}, html("bdi", {}, word));
  const [clue, pattern] = [puzzle.clues?.[rung], puzzle.rungs?.[rung]];
  if (pattern && pattern !== word)
    row.append(html("bdi", { class: "pattern" }, pattern.replaceAll(".", "_")));
  if (clue === undefined) return row;
  const attributes = {
    "aria-label": `Clue for ${word}`,
    placeholder: "Write a clue",
    dir: "auto",
    "data-word": word,
  };
  const input = html("input", attributes) as HTMLInputElement;
  input.value = isBlank(clue) ? "" : clue;
  input.addEventListener("input", () => actions.editClue(word, input.value));
  row.append(input);
  return row;
}

export function drawCard(puzzle: Puzzle, number: number, actions: Actions): HTMLElement {
  const { from, to, theme, par, solution } = puzzle;
  const shared = html("div", { class: "small", role: "status" });
  const control = (name: string, action: () => void): HTMLElement =>
    button({ "aria-label": `${name} puzzle ${number}` }, action, name);
  return html(
    "li",
    { class: "card" },
    html("h3", {}, `${number}. `, html("bdi", {}, from), " → ", html("bdi", {}, to)),
    html("p", { class: "small" }, (theme ? `${sentence(theme)} ` : "") + counted(par, "step")),
    html(
      "ol",
      { class: puzzle.clues || puzzle.rungs ? "rungs" : "rungs inline" },
      ...solution.map((_, rung) => drawRow(puzzle, rung, actions)),
    ),
    html(
      "div",
      { class: "row" },
      ...(actions.swap ? [control("Swap", actions.swap)] : []),
      control("Drop", actions.drop),
      control("Link", () => actions.link(shared)),
    ),
    shared,
  );
}
