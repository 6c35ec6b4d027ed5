// Draws a game: the board while it is on, and the comparison once it is won.
import { byId, card, html, setAvailable } from "../dom.js";
import { drawLadder, drawRung, ladderOf } from "../tiles.js";
import { capitalised, counted } from "../words.js";
import type { Picture } from "../worker/playing.js";
import type { Game } from "./saved-games.js";

function drawBoard({ puzzle, ladder }: Game, { played, solution, patterns }: Picture): void {
  const width = solution[0]?.letters.length ?? 0;
  const rows = played.map((rung) => drawRung(rung));
  for (let rung = ladder.length; rung < puzzle.par; rung++) {
    const letters = Array.from({ length: width }, (_, at) =>
      (patterns[rung]?.[at] ?? ".").replace(".", ""),
    );
    const word = letters.join("") ? letters.map((letter) => letter || "blank").join(" ") : "empty";
    rows.push(drawRung({ word, letters, changed: [], flag: "" }, "ahead"));
  }
  rows.push(...solution.slice(-1).map((goal) => drawRung({ ...goal, changed: [] }, "goal")));
  rows[ladder.length]?.classList.add("next");
  rows[ladder.length - 1]?.classList.add("newest");
  if (!puzzle.scrambled)
    puzzle.clues?.forEach((clue, rung) =>
      rows[rung]?.append(html("span", { class: "clue", dir: "auto" }, clue)),
    );

  const jumbled = (puzzle.scrambled ?? []).map((word) => {
    const clue = puzzle.clues?.[puzzle.solution.indexOf(word)] ?? word;
    return html("li", { dir: "auto" }, ladder.includes(word) ? html("s", {}, clue) : clue);
  });
  byId("play-jumble").replaceChildren(...jumbled);

  // Its height never changes in a game, so the buttons under it stay where they are.
  const frame = byId("play-ladder");
  frame.classList.toggle("clued", Boolean(puzzle.clues && !puzzle.scrambled));
  frame.style.setProperty("--rows", String(puzzle.par + 1));
  frame.style.setProperty("--above", `${byId("play-jumble").offsetHeight}px`);
  frame.replaceChildren(ladderOf("Your ladder", width, rows));
  const next = rows[ladder.length];
  if (next) frame.scrollTop = next.offsetTop + next.offsetHeight * 1.6 - frame.clientHeight;

  setAvailable("undo", ladder.length > 1);
}

export function drawGame(game: Game, picture: Picture): void {
  const { puzzle } = game;
  const won = picture.solved;
  byId("play-theme").textContent = capitalised(puzzle.theme ?? "");
  byId("play-goal").replaceChildren(
    "Turn ",
    html("bdi", {}, puzzle.from),
    " into ",
    html("bdi", {}, puzzle.to),
    `. ${picture.instructions}`,
  );
  byId("play-board").hidden = won;
  byId("play-result").hidden = !won;
  if (!won) return drawBoard(game, picture);
  byId("play-score").textContent = `Solved with ${picture.score}.`;
  const own = card(
    "Your ladder",
    counted(game.ladder.length - 1, "step"),
    drawLadder("Your finished ladder", picture.played),
  );
  const par = card(
    "Par",
    counted(puzzle.par, "step"),
    drawLadder("A ladder at par", picture.solution),
  );
  byId("play-ladders").replaceChildren(
    own,
    ...(game.ladder.join() === puzzle.solution.join() ? [] : [par]),
  );
}
