import { go } from "./address.js";
import { ask } from "./ask.js";
import { byId, card, field, html, onSubmit, setAvailable } from "./dom.js";
import { listId } from "./list.js";
import { loadGame, saveGame, type Game } from "./saved-games.js";
import { enqueue } from "./tasks.js";
import { drawLadder } from "./tiles.js";
import { counted, sentence } from "./words.js";

interface Order {
  title: string;
  lengths: number[];
  par: [number, number];
  seed: number;
}

const form = byId<HTMLFormElement>("play-form");
const practice = byId<HTMLFormElement>("practice-form");
const entry = field(form, "word");
const status = byId("play-status");
let current: { key: string; game: Game } | undefined;
let cluesGiven = 0;

function dailyOrder(today: Date): Order {
  const day = today.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const seed = today.getFullYear() * 10000 + (today.getMonth() + 1) * 100 + today.getDate();
  return { title: `The ladder for ${day}`, lengths: [4, 5, 3, 6, 2], par: [4, 6], seed };
}

function practiceOrder(query: URLSearchParams): Order {
  const [length, par] = [Number(query.get("length") ?? 4), Number(query.get("par") ?? 4)];
  field(practice, "length").value = String(length);
  field(practice, "par").value = String(par);
  return { title: "Practice", lengths: [length], par: [par, par], seed: Number(query.get("seed")) };
}

const isWon = ({ ladder, puzzle }: Game): boolean => ladder.at(-1) === puzzle.to;

function progressOf(game: Game): string {
  const steps = game.ladder.length - 1;
  if (!isWon(game)) return steps === 0 ? "" : `${counted(steps, "step")} so far.`;
  const over = steps - game.puzzle.par;
  const score = over === 0 ? "par. Nobody can do better" : `${over} over par`;
  const help = game.hints > 0 ? ` and ${counted(game.hints, "hint")}` : "";
  return `Solved with ${counted(steps, "step")}${help}: ${score}.`;
}

async function draw(game: Game): Promise<void> {
  const { puzzle } = game;
  const [own, par, goal] = await Promise.all([
    ask("rungs", puzzle, game.ladder),
    ask("rungs", puzzle, puzzle.solution),
    ask("rungs", puzzle, [puzzle.to]),
  ]);
  byId("play-goal").replaceChildren(
    "Turn ",
    html("bdi", {}, puzzle.from),
    " into ",
    html("bdi", {}, puzzle.to),
    `, changing one letter a step. Par is ${puzzle.par}.`,
  );
  byId("play-board").hidden = isWon(game);
  byId("play-ladder").replaceChildren(drawLadder("Your ladder", own));
  byId("play-target").replaceChildren(drawLadder("The goal", goal));
  setAvailable("undo", own.length > 1);
  const comparison = [
    card("Your ladder", counted(own.length - 1, "step"), drawLadder("Your finished ladder", own)),
    card("Par", counted(puzzle.par, "step"), drawLadder("A ladder at par", par)),
  ];
  byId("play-result").replaceChildren(...(isWon(game) ? comparison : []));
  status.textContent = progressOf(game);
  cluesGiven = 0;
}

export async function showPlay(query: URLSearchParams): Promise<void> {
  const daily = query.toString() === "";
  const { title, lengths, par, seed } = daily ? dailyOrder(new Date()) : practiceOrder(query);
  byId("play-title").textContent = title;
  byId("to-daily").hidden = daily;
  byId("play-board").hidden = true;
  for (const id of ["play-goal", "play-result"]) byId(id).replaceChildren();
  current = undefined;
  entry.value = "";

  const key = `${listId()}/${daily ? "daily" : `${lengths[0]}/${par[0]}`}/${seed}`;
  let game = loadGame(key);
  if (!game) {
    const puzzle = await ask("puzzle", lengths, par, seed);
    if (!puzzle) throw new Error("this list has no such puzzle; try other letters or another par");
    game = { puzzle, ladder: [puzzle.from], hints: 0 };
  }
  current = { key, game };
  await draw(game);
}

function act(move: (game: Game) => Promise<void>): void {
  enqueue("play-status", async () => {
    if (!current || isWon(current.game)) return;
    await move(current.game);
    if (!saveGame(current.key, current.game)) status.append(" (This game cannot be saved here.)");
  });
}

async function enter(game: Game, word: string): Promise<void> {
  const { ladder, faults } = await ask("extend", game.puzzle, game.ladder, word);
  if (faults.length > 0) {
    status.textContent = faults.map(sentence).join(" ");
    entry.value ||= word;
    entry.select();
    return;
  }
  game.ladder = ladder;
  await draw(game);
  if (isWon(game)) status.focus();
}

async function undo(game: Game): Promise<void> {
  if (game.ladder.length > 1) game.ladder.pop();
  await draw(game);
}

async function giveHint(game: Game): Promise<void> {
  const { next, clues, stepsLeft } = await ask("hint", game.puzzle, game.ladder.at(-1) ?? "");
  const [best = ""] = next;
  if (cluesGiven < clues.length) game.hints++;
  const goesBack = game.ladder.includes(best);
  cluesGiven = goesBack ? clues.length : Math.min(cluesGiven + 1, clues.length);
  status.textContent = goesBack
    ? `The best way on is back: undo as far as "${best}".`
    : `${counted(stepsLeft ?? 0, "step")} to go. ${clues[cluesGiven - 1]}`;
}

onSubmit(form, () => {
  const word = entry.value;
  entry.value = "";
  act((game) => enter(game, word));
});
byId("undo").addEventListener("click", () => act(undo));
byId("hint").addEventListener("click", () => act(giveHint));
onSubmit(practice, () => {
  const seed = String(Math.floor(Math.random() * 1e6));
  go("play", { length: field(practice, "length").value, par: field(practice, "par").value, seed });
});
