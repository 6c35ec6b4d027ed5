// Play: what the player does, and which game it is done to.
import { addressOf, go, linkTo, rewrite } from "../address.js";
import { ask } from "../ask.js";
import { button, byId, field, html, onSubmit } from "../dom.js";
import { listQuery, usesOwnList } from "../list/choice.js";
import { share } from "../share.js";
import { onChange, save } from "../storage.js";
import { enqueue } from "../tasks.js";
import { counted } from "../words.js";
import type { Position } from "../worker/playing.js";
import { drawGame, scoreOf } from "./board.js";
import { after, today } from "./calendar.js";
import { queryOf, styleOf, gameLinkIn, type GameLink } from "./links.js";
import { addressOn, drawRecord, unfinishedOn } from "./record.js";
import { isWon, loadGame, type Game } from "./saved-games.js";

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
const positionOf = ({ link }: Table, { puzzle, ladder }: Game): Position => ({
  puzzle,
  ladder,
  isOwn: link.order.isOwn,
});
const hintsHere = (game: Game): number => new Map(game.hintsAt).get(game.ladder.at(-1) ?? "") ?? 0;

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

async function draw(at: Table): Promise<void> {
  const game = gameAt(at);
  const position = positionOf(at, game);
  const picture = await ask("picture", position);
  const taken = isWon(game) ? 0 : hintsHere(game);
  const hints = taken > 0 ? await ask("hints", position) : [];
  const steps = game.ladder.length - 1;
  drawGame(game, picture);
  status.textContent =
    hints.slice(0, taken).at(-1) ?? (steps > 0 ? `${counted(steps, "step")} so far.` : "");
  const { day, query } = at.link;
  const squares = picture.nearer.map((nearer) => (nearer ? "🟩" : "🟨")).join("");
  const style = styleOf(game.puzzle) === "plain" ? "" : ", with clues";
  result = [
    `Word ladder ${day ?? ""}`.trim() + style,
    `${squares} ${scoreOf(game)}`,
    linkTo("play", query),
  ].join("\n");
  drawRecord(at.link.order.isOwn ? listQuery() : {}, day ?? today());
  drawOffer();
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
    drawRecord(listQuery(), today());
    drawOffer();
    throw error;
  }
}

/** `move` gives the game's next state. It is tried again if another tab moves meanwhile. */
function act(move: (game: Game, position: Position) => Game | Promise<Game>): void {
  enqueue("play-status", async () => {
    const at = table;
    if (!at) return;
    let lasts = true;
    for (let game = gameAt(at); !isWon(game); game = gameAt(at)) {
      const next = await move(game, positionOf(at, game));
      if (JSON.stringify(gameAt(at)) !== JSON.stringify(game)) continue;
      lasts = save(at.link.key, isWon(next) ? { ...next, solvedOn: today() } : next);
      break;
    }
    await draw(at);
    if (!lasts) status.append(" (This game cannot be saved here.)");
    if (isWon(gameAt(at))) byId("play-score").focus();
  });
}

async function withHint(game: Game, position: Position): Promise<Game> {
  const taken = hintsHere(game);
  if (taken >= (await ask("hints", position)).length) return game;
  const hintsAt = new Map(game.hintsAt).set(game.ladder.at(-1) ?? "", taken + 1);
  return { ...game, hints: game.hints + 1, hintsAt: [...hintsAt] };
}

onSubmit(form, () => {
  const word = entry.value;
  entry.value = "";
  if (!word.trim()) return;
  act(async (game, position) => {
    try {
      return { ...game, ladder: await ask("extend", position, word) };
    } catch (error) {
      entry.value ||= word;
      entry.select();
      throw error;
    }
  });
});
byId("undo").addEventListener("click", () =>
  act((game) => ({ ...game, ladder: game.ladder.slice(0, Math.max(1, game.ladder.length - 1)) })),
);
byId("hint").addEventListener("click", () => act(withHint));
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

onChange(() => enqueue("play-status", () => table && draw(table)));
const watchTheDate = (): void => table && drawOffer();
setInterval(watchTheDate, 10_000);
document.addEventListener("visibilitychange", watchTheDate);
