// The streak, the scores and the archive, all read off the saved games.
import { addressOf } from "../address.js";
import { ask } from "../ask.js";
import { byId, html, setAvailable } from "../dom.js";
import { keysUnder } from "../storage.js";
import type { Outcome } from "../worker/playing.js";
import { after, spoken, today } from "./calendar.js";
import { styleOf } from "./links.js";
import { loadGame, type Game as SavedGame } from "./saved-games.js";

type Game = SavedGame & Outcome;

const scores = ["Par", "1 over", "2 over", "3 or more", "With clues"];
let games = new Map<string, Game[]>();
let listQuery: Record<string, string> = {};
let month = "";
// By a game's key and ladder, so that a move restores only the game that it changed.
const outcomes = new Map<string, Outcome | undefined>();

const isWon = (game: Game): boolean => game.solved;

/** The best of a day's games, as a place in `scores`. */
function scoreOn(day: string): number | undefined {
  const won = (games.get(day) ?? []).filter(isWon);
  const places = won.map(({ guided, overPar }) => (guided ? 4 : Math.min(overPar, 3)));
  return won.length > 0 ? Math.min(...places) : undefined;
}

// A game begun before midnight may end after it.
const keptUp = (day: string): boolean =>
  (games.get(day) ?? []).some((game) => isWon(game) && (game.solvedOn ?? day) <= after(day, 1));

function streakUpTo(day: string): number {
  let length = 0;
  while (keptUp(after(day, -length))) length++;
  return length;
}

/** A game of that day that was begun, if none was won. */
export function unfinishedOn(day: string): Game | undefined {
  if (scoreOn(day) !== undefined) return undefined;
  return games.get(day)?.find((game) => game.ladder.length > 1 || game.hints > 0);
}

export function addressOn(day: string): string {
  const game = games.get(day)?.find(isWon) ?? unfinishedOn(day);
  const style = game ? styleOf(game.puzzle) : "plain";
  return addressOf("play", { day, ...(style !== "plain" && { style }), ...listQuery });
}

function drawDay(day: string): HTMLElement {
  const number = String(Number(day.slice(8)));
  if (day > today()) return html("span", {}, number);
  const score = scoreOn(day);
  const state = score !== undefined ? "solved" : unfinishedOn(day) ? "begun" : "";
  const name = spoken(day, { day: "numeric", month: "long" });
  const said = score === undefined ? state : `solved: ${scores[score]?.toLowerCase()}`;
  const link = html(
    "a",
    { href: addressOn(day), class: state, "aria-label": [name, said].filter(Boolean).join(", ") },
    number,
  );
  if (day === today()) link.ariaCurrent = "date";
  return link;
}

function drawMonth(): void {
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, index) => after(first, index)).filter((day) =>
    day.startsWith(month),
  );
  const cells = days.map(drawDay);
  cells[0]?.style.setProperty("grid-column", String(((new Date(first).getUTCDay() + 6) % 7) + 1));
  const heads = [..."MTWTFSS"].map((letter) => html("b", { "aria-hidden": "true" }, letter));
  byId("archive-month").textContent = spoken(first, { month: "long", year: "numeric" });
  byId("archive-days").replaceChildren(...heads, ...cells);
  setAvailable("archive-later", month < today().slice(0, 7));
}

function drawScores(): void {
  const places = [...games.keys()].map(scoreOn).filter((place) => place !== undefined);
  const ends = [...games.keys()].filter((day) => !keptUp(after(day, 1)));
  const totals = {
    Streak: streakUpTo(today()) || streakUpTo(after(today(), -1)),
    "Best streak": Math.max(0, ...ends.map(streakUpTo)),
    Solved: places.length,
  };
  byId("record-totals").replaceChildren(
    ...Object.entries(totals).map(([name, count]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, String(count))),
    ),
  );
  const counts = scores.map((_, place) => places.filter((each) => each === place).length);
  const rows = counts.map((count, place) => {
    const bar = html("span", { class: count > 0 ? "some" : "" }, String(count));
    bar.style.width = `${(100 * count) / Math.max(1, ...counts)}%`;
    return html("div", {}, html("dt", {}, scores[place] ?? ""), html("dd", {}, bar));
  });
  byId("record-scores").replaceChildren(...rows);
}

/** For the list that `own` names, or English. The archive opens at the month of `day`. */
export async function drawRecord(own: Record<string, string>, day: string): Promise<void> {
  const stored = keysUnder(`${own.list ?? "english"}/daily/`).flatMap((key) => {
    const played = /daily\/(\d{4})(\d\d)(\d\d)/.exec(key)?.slice(1).join("-");
    const game = loadGame(key);
    return played && game ? [{ played, game, id: [key, ...game.ladder].join() }] : [];
  });
  const changed = stored.filter(({ id }) => !outcomes.has(id));
  const found = await ask(
    "outcomes",
    changed.map(({ game }) => game),
    "list" in own,
  );
  changed.forEach(({ id }, at) => outcomes.set(id, found[at]));

  [games, listQuery, month] = [new Map<string, Game[]>(), own, day.slice(0, 7)];
  for (const { played, game, id } of stored) {
    const outcome = outcomes.get(id);
    if (outcome) games.set(played, [...(games.get(played) ?? []), { ...outcome, ...game }]);
  }
  drawScores();
  drawMonth();
}

for (const [id, days] of [
  ["archive-earlier", -1],
  ["archive-later", 31],
] as const) {
  byId(id).addEventListener("click", () => {
    const wanted = after(`${month || today().slice(0, 7)}-01`, days).slice(0, 7);
    if (wanted <= today().slice(0, 7)) month = wanted;
    drawMonth();
  });
}
