// The game on the table, and what the player does to it.
import { computed, signal, untracked } from "@preact/signals";
import { address } from "../address.js";
import { ask } from "../ask.js";
import { usesEnglish } from "../game-file.js";
import { packDates } from "../list/choice.js";
import { place, queryFor } from "../place.js";
import { site } from "../site.js";
import { noteChange, save } from "../storage.js";
import { derived, inTurn, whileBusy, type Answer } from "../tasks.js";
import type { Action, Picture } from "../worker/playing.js";
import { checkTheDate, spoken, today } from "./calendar.js";
import { gameLinkIn, type GameLink } from "./links.js";
import { isBegun, loadGame, type Game } from "./saved-games.js";

interface Table {
  link: GameLink;
  /** The game before any move. */
  fresh: Game;
}

export interface Board {
  table: Table;
  game: Game;
  picture: Picture;
}

/** The day of an address that names none. It stays put at midnight if a game is under way. */
export const openedOn = signal(today.peek());
/** Why the last move was refused. */
export const refusal = signal("");
export const entry = signal("");
const hasClues = signal(false);

export const hasPuzzleOn = (day: string): boolean =>
  packDates.value.length === 0 || packDates.value.includes(day) || place.value.query.has("list");

function noPuzzleOn(day: string): Error {
  const dates = packDates.value.toSorted();
  const [asked, first, last] = [day, dates[0], dates.at(-1)].map((each = "") =>
    spoken(each, { day: "numeric", month: "long", year: "numeric" }),
  );
  return new Error(`there is no puzzle for ${asked}. This game runs from ${first} to ${last}`);
}

const table = derived(async (): Promise<Table | undefined> => {
  const [query, day] = [queryFor("play"), openedOn.value];
  if (!query) return undefined;
  const link = untracked(() => gameLinkIn(query, day));
  const stored = untracked(() => loadGame(link.key));
  if (!stored && link.day && !hasPuzzleOn(link.day)) throw noPuzzleOn(link.day);
  const puzzle = stored?.puzzle ?? (await ask("puzzleFor", link.order));
  return { link, fresh: { puzzle, ladder: [puzzle.from], hints: 0 } };
});

// Always read afresh, as another tab may have moved.
const gameAt = ({ link, fresh }: Table): Game => loadGame(link.key) ?? fresh;

const drawn = derived(async (): Promise<Board | undefined> => {
  const [at, lacksClues] = [table.value.value, !hasClues.value];
  if (!at) return undefined;
  const game = gameAt(at);
  const picture = await ask("picture", game, at.link.order.isOwn);
  if (picture.shownHint && lacksClues) void cluesIfQuick(at);
  return { table: at, game, picture };
});

export const board = computed((): Answer<Board> =>
  table.value.error ? { error: table.value.error } : drawn.value,
);

address.subscribe(() => {
  openedOn.value = checkTheDate();
  refusal.value = entry.value = "";
});
today.subscribe((day) => {
  const shown = drawn.peek().value;
  if (!shown || shown.picture.solved || !isBegun(shown.game)) openedOn.value = day;
});

/** A hint can do without them, so it waits only a little. */
function cluesIfQuick(at: Table): Promise<unknown> {
  if (at.link.order.isOwn || !usesEnglish(site)) return Promise.resolve();
  const arrival = ask("fetchPart", "clues").then(
    () => (hasClues.value = true),
    () => undefined,
  );
  return whileBusy(Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, 3000))]));
}

/** It is tried again if another tab moves meanwhile. */
async function act(at: Table, action: Action): Promise<void> {
  for (let game; JSON.stringify(gameAt(at)) !== JSON.stringify(game);) {
    game = gameAt(at);
    noteChange(); // The board shows such a move even if this action fails.
    const [next, solved] = (await ask("act", game, at.link.order.isOwn, action)) ?? [];
    if (next && JSON.stringify(gameAt(at)) === JSON.stringify(game))
      return save(at.link.key, solved ? { ...next, solvedOn: checkTheDate() } : next);
  }
}

export const undo = (at: Table): void => inTurn(refusal, () => act(at, "undo"));

export function playEntry(at: Table, selectIt: () => void): void {
  const word = entry.value;
  entry.value = "";
  if (!word.trim()) return;
  inTurn(refusal, () =>
    act(at, { word }).catch((error: unknown) => {
      entry.value ||= word;
      setTimeout(selectIt);
      throw error;
    }),
  );
}

/** No move waits for the clues, and a hint at a word that has been left is not charged. */
export function hint(at: Table): void {
  if (hasClues.value) return inTurn(refusal, () => act(at, "hint"));
  const standsOn = (): string | undefined => gameAt(at).ladder.at(-1);
  inTurn(refusal, () => {
    const word = standsOn();
    void cluesIfQuick(at).then(() =>
      inTurn(refusal, () => (standsOn() === word ? act(at, "hint") : undefined)),
    );
  });
}
