// The streak and the scores, all read off the saved games.
import { computed } from "@preact/signals";
import { addressOf } from "../address.js";
import { ask } from "../ask.js";
import { listQuery } from "../list/choice.js";
import { queryFor } from "../place.js";
import { keysUnder } from "../storage.js";
import { styleOf } from "../styles.js";
import { derived } from "../tasks.js";
import type { Outcome } from "../worker/playing.js";
import { after, today } from "./calendar.js";
import { isBegun, loadGame, type Game } from "./saved-games.js";

export const scores = ["Par", "1 over", "2 over", "3 or more", "With clues"];

// By a game's key and ladder, so that a move restores only the game that it changed.
const outcomes = new Map<string, Outcome | undefined>();

/** Names the list whose record is shown, unless that is the game's. */
const ownQuery = computed(() => (queryFor("play")?.has("list") ? listQuery.value : {}));

const record = derived(async () => {
  if (!queryFor("play")) return undefined;
  const { list } = ownQuery.value;
  const stored = keysUnder(`${list ?? "english"}/daily/`).flatMap((key) => {
    const day = /daily\/(\d{4})(\d\d)(\d\d)/.exec(key)?.slice(1).join("-");
    const game = loadGame(key);
    return day && game ? [{ day, game, id: [key, ...game.ladder].join() }] : [];
  });
  const changed = stored.filter(({ id }) => !outcomes.has(id));
  const found = await ask(
    "outcomes",
    changed.map(({ game }) => game),
    Boolean(list),
  );
  changed.forEach(({ id }, at) => outcomes.set(id, found[at]));

  const games = new Map<string, (Game & Outcome)[]>();
  for (const { day, game, id } of stored) {
    const outcome = outcomes.get(id);
    if (outcome) games.set(day, [...(games.get(day) ?? []), { ...outcome, ...game }]);
  }
  return games;
});

const gamesOn = (day: string): (Game & Outcome)[] => record.value.value?.get(day) ?? [];
const wonOn = (day: string): (Game & Outcome)[] => gamesOn(day).filter(({ solved }) => solved);

/** The best of a day's games, as a place in `scores`. */
export function scoreOn(day: string): number | undefined {
  const places = wonOn(day).map(({ guided, overPar }) => (guided ? 4 : Math.min(overPar, 3)));
  return places.length > 0 ? Math.min(...places) : undefined;
}

/** A game of that day that was begun, if none was won. */
export const unfinishedOn = (day: string): Game | undefined =>
  scoreOn(day) === undefined ? gamesOn(day).find(isBegun) : undefined;

/** Today's names no day, so that it leads to the new puzzle tomorrow. */
export function addressOn(day: string): string {
  const game = wonOn(day)[0] ?? unfinishedOn(day);
  const style = game ? styleOf(game.puzzle) : "plain";
  const isPlainlyToday = day === today.value && ownQuery.value.list === listQuery.value.list;
  return addressOf("play", {
    ...(!isPlainlyToday && { day }),
    ...(style !== "plain" && { style }),
    ...ownQuery.value,
  });
}

// A game begun before midnight may end after it.
const keptUp = (day: string): boolean =>
  wonOn(day).some(({ solvedOn = day }) => solvedOn <= after(day, 1));

function streakUpTo(day: string): number {
  let length = 0;
  while (keptUp(after(day, -length))) length++;
  return length;
}

export const tally = computed(() => {
  const days = [...(record.value.value?.keys() ?? [])];
  const places = days.map(scoreOn).filter((place) => place !== undefined);
  return {
    totals: {
      Streak: streakUpTo(today.value) || streakUpTo(after(today.value, -1)),
      "Best streak": Math.max(0, ...days.filter((day) => !keptUp(after(day, 1))).map(streakUpTo)),
      Solved: places.length,
    },
    counts: scores.map((_, place) => places.filter((each) => each === place).length),
  };
});
