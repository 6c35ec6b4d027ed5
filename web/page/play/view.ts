// Play: what the player does, and which game it is done to.
import { addressOf, go, linkTo, rewrite } from "../address.js";
import { ask } from "../ask.js";
import { button, byId, field, html, onSubmit } from "../dom.js";
import { listQuery, usesOwnList } from "../list/choice.js";
import { share } from "../share.js";
import { onChange, save } from "../storage.js";
import { enqueue } from "../tasks.js";
import { counted } from "../words.js";
import type { Action } from "../worker/playing.js";
import { drawGame } from "./board.js";
import { after, today } from "./calendar.js";
import { queryOf, styleOf, gameLinkIn, type GameLink } from "./links.js";
import { addressOn, drawRecord, unfinishedOn } from "./record.js";
import { loadGame, type Game } from "./saved-games.js";

interface Table {
  link: GameLink;
  /** The game before any move. */
  fresh: Game;
  /** The player's date when it was opened. */
  openedOn: string;
}

const styleNames = { plain: "Classic", clued: "Clued", scramble: "Scrambled" };
const form = byId<HTMLFormElement>("play-form");
const practice = byId<HTMLFormElement>("practice-form");
const entry = field(form, "word");
const status = byId("play-status");
let table: Table | undefined;
let result = "";

// Always read afresh, as another tab may have moved.
const gameAt = ({ link, fresh }: Table): Game => loadGame(link.key) ?? fresh;

function drawOffer(): void {
  const yesterday = after(today(), -1);
  const day = table?.link.day;
  let offer: (string | Node)[] = [];
  if (day !== today()) {
    const isNew = table && table.openedOn !== today();
    offer = [
      isNew ? "A new ladder is ready. " : "",
      button({}, () => go("play"), "Play today’s ladder"),
    ];
  } else if (unfinishedOn(yesterday)) {
    offer = [
      html("a", { class: "button", href: addressOn(yesterday) }, "Finish yesterday’s ladder"),
    ];
  }
  const place = byId("play-offer");
  const text = html("p", {}, ...offer).textContent;
  if (place.textContent !== text) place.replaceChildren(...offer);
}

function drawStyles({ query, order }: GameLink, game: Game): void {
  const hasClues = !order.isOwn && !query.seed && /^[a-z]{3,5}$/.test(game.puzzle.from);
  const links = Object.entries(hasClues && !query.key ? styleNames : {}).map(([style, name]) => {
    const other = new URLSearchParams({ ...query, style });
    if (style === "plain") other.delete("style");
    const link = html("a", { href: addressOf("play", other) }, name);
    if (style === styleOf(game.puzzle)) link.ariaCurrent = "true";
    return link;
  });
  byId("play-styles").replaceChildren(...links);
}

/** Says whether the game is solved. */
async function draw(at: Table): Promise<boolean> {
  const game = gameAt(at);
  const { day, query, order } = at.link;
  const picture = await ask("picture", game, order.isOwn);
  await drawRecord(order.isOwn ? listQuery() : {}, day ?? today());
  const steps = game.ladder.length - 1;
  drawGame(game, picture);
  status.textContent = picture.shownHint || (steps > 0 ? `${counted(steps, "step")} so far.` : "");
  result = [
    `Word ladder ${day ?? ""}`.trim(),
    `${picture.squares} ${picture.score}`,
    linkTo("play", query),
  ].join("\n");
  drawOffer();
  return picture.solved;
}

export async function showPlay(query: URLSearchParams): Promise<void> {
  table = undefined;
  entry.value = "";
  for (const id of ["play-trouble", "play-shared", "practice-status"]) byId(id).replaceChildren();
  try {
    const link = gameLinkIn(query);
    if (link.order.isOwn) rewrite("play", { ...Object.fromEntries(query), ...listQuery() });
    const puzzle = loadGame(link.key)?.puzzle ?? (await ask("puzzleFor", link.order));
    table = { link, fresh: { puzzle, ladder: [puzzle.from], hints: 0 }, openedOn: today() };
    byId("play-title").textContent = link.title;
    drawStyles(link, table.fresh);
    await draw(table);
  } catch (error) {
    table = undefined;
    byId("play-title").textContent = "No puzzle to show";
    for (const id of ["play-board", "play-result"]) byId(id).hidden = true;
    for (const id of ["play-theme", "play-goal", "play-styles"]) byId(id).replaceChildren();
    await drawRecord(listQuery(), today());
    drawOffer();
    throw error;
  }
}

/** It is tried again if another tab moves meanwhile. */
async function act(action: Action): Promise<void> {
  const at = table;
  if (!at) return;
  let lasts = true;
  for (let game; JSON.stringify(gameAt(at)) !== JSON.stringify(game);) {
    game = gameAt(at);
    const [next, solved] = (await ask("act", game, at.link.order.isOwn, action)) ?? [];
    if (!next || JSON.stringify(gameAt(at)) !== JSON.stringify(game)) continue;
    lasts = save(at.link.key, solved ? { ...next, solvedOn: today() } : next);
    break;
  }
  const isSolved = await draw(at);
  if (!lasts) status.append(" (This game cannot be saved here.)");
  if (isSolved) byId("play-score").focus();
}

onSubmit(form, () => {
  const word = entry.value;
  entry.value = "";
  if (!word.trim()) return;
  enqueue("play-status", () =>
    act({ word }).catch((error: unknown) => {
      entry.value ||= word;
      entry.select();
      throw error;
    }),
  );
});
for (const action of ["undo", "hint"] as const)
  byId(action).addEventListener("click", () => enqueue("play-status", () => act(action)));
byId("play-share").addEventListener("click", () => void share(result, byId("play-shared")));

onSubmit(practice, () => {
  const [length = 4, par = 4] = ["length", "par"].map((name) =>
    Number(field(practice, name).value),
  );
  enqueue("practice-status", async () => {
    const seed = Math.floor(Math.random() * 1e6);
    const isOwn = usesOwnList();
    const puzzle = await ask("puzzleFor", { isOwn, lengths: [length], par: [par, par], seed });
    go("play", { ...queryOf(puzzle), ...listQuery() });
    scrollTo(0, 0);
  });
});
byId("archive-days").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement) scrollTo(0, 0);
});

onChange(() => enqueue("play-status", async () => void (table && (await draw(table)))));
const watchTheDate = (): void => table && drawOffer();
setInterval(watchTheDate, 10_000);
document.addEventListener("visibilitychange", watchTheDate);
