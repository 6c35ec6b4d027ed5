// The sets in Make, each of which is saved after every change.
import { batch, computed, signal } from "@preact/signals";
import type { Puzzle, Style } from "wordladder";
import { forget, isUnsaved, keysUnder, load, save } from "../storage.js";
import { styleOf, type Clues } from "../styles.js";
import type { Recipe } from "../worker/making.js";

/** All that Undo brings back. */
export interface Work {
  /** In their style, so that they can be shown and printed without their list. */
  puzzles: Puzzle[];
  style: Style;
  /** The user's own clues, which stand in front of those of the puzzles. */
  edits: Clues;
  /** By ladder, the clues that it had before it took a style with none. */
  cluesAside: Record<string, string[]>;
  /** Swapped out or dropped, and so not offered again. */
  rejected: Puzzle[];
  notes: string[];
  recipe?: Recipe;
  /** Names the list that they were made on, unless it is the game's. */
  listQuery: Record<string, string>;
  /** It goes for good once another set is opened. */
  isDeleted?: boolean;
}

export type Fields = Record<string, string | boolean>;

export interface PuzzleSet {
  work: Work;
  /** The value of each control that has been set, by name. */
  fields: Fields;
  /** The latest last. */
  earlier: Work[];
}

/** Version 1 had one set, with the user's clues written into its puzzles. */
interface Draft extends Pick<Work, "rejected" | "recipe"> {
  dressed: Puzzle[];
  stamp: Work["listQuery"];
  clues: Clues;
  fields: Fields;
  earlier: Partial<Draft>[];
}

const version = 2;
const firstKey = "make";
const mostUndone = 50;
const mostUndoneBytes = 300_000;

export const noWork: Work = {
  puzzles: [],
  style: "plain",
  edits: [],
  cluesAside: {},
  rejected: [],
  notes: [],
  listQuery: {},
};

function fromDraft({
  fields = {},
  clues: edits = [],
  earlier = [],
  ...latest
}: Partial<Draft>): PuzzleSet {
  const workIn = ({ dressed = [], stamp = {}, rejected = [], recipe }: Partial<Draft>): Work => {
    const style = dressed[0] ? styleOf(dressed[0]) : ((fields.style ?? "plain") as Style);
    return { ...noWork, puzzles: dressed, style, edits, rejected, recipe, listQuery: stamp };
  };
  return { work: workIn(latest), fields, earlier: earlier.map(workIn) };
}

const setAt = (key: string): PuzzleSet => ({
  ...fromDraft(load<Draft>(key) ?? {}),
  ...load<PuzzleSet>(key, version),
});

// Each tab keeps to its own set, and a new one starts at the last that was opened.
export const openKey = signal(load<{ key: string }>("open-set")?.key ?? firstKey);
export const current = computed(() => setAt(openKey.value));
export const isKept = computed(() => !isUnsaved(openKey.value));

export const allSets = computed(() => {
  const keys = new Set([...keysUnder(firstKey), openKey.value]);
  return [...keys].sort().map((key) => ({ key, ...setAt(key) }));
});

// Not `current`, which is stale if another tab's news has not come yet.
const saveChange = (change: (set: PuzzleSet) => Partial<PuzzleSet>): void => {
  const set = setAt(openKey.value);
  save(openKey.value, { ...set, ...change(set) }, version);
};

export const setField = (name: string, value: string | boolean): void =>
  saveChange(({ fields }) => ({ fields: { ...fields, [name]: value } }));

/** Unless it only goes on with the last change, Undo brings back what was there. */
export function changeWork(changes: Partial<Work>, goesOn = false): void {
  saveChange(({ work, earlier }) => {
    const kept = (goesOn || work.puzzles.length === 0 ? earlier : [...earlier, work]).slice(
      -mostUndone,
    );
    while (kept.length > 1 && JSON.stringify(kept).length > mostUndoneBytes) kept.shift();
    return { work: { ...work, isDeleted: undefined, ...changes }, earlier: kept };
  });
}

export const undoWork = (): void =>
  saveChange(({ work, earlier }) => ({
    work: earlier.at(-1) ?? work,
    earlier: earlier.slice(0, -1),
  }));

export function openSet(key: string): void {
  batch(() => {
    if (current.value.work.isDeleted) forget(openKey.value);
    save("open-set", { key });
    openKey.value = key;
  });
}

/** It starts with the settings of the set that was open. */
export function newSet(title = ""): void {
  const { fields, work } = current.value;
  const last = Math.max(...allSets.value.map(({ key }) => Number(key.split("/")[1] ?? 1)));
  const key = `${firstKey}/${String(last + 1).padStart(4, "0")}`;
  const set: PuzzleSet = {
    work: { ...noWork, style: work.style },
    fields: { ...fields, title },
    earlier: [],
  };
  save(key, set, version);
  openSet(key);
}

/** With the user's own clues. A clue belongs to its word, in whichever puzzles that stands. */
export const editedPuzzles = computed(() => {
  const { puzzles, edits } = current.value.work;
  const own = new Map(edits);
  return puzzles.map((puzzle) => ({
    ...puzzle,
    clues: puzzle.clues?.map((clue, rung) => own.get(puzzle.solution[rung] ?? "")?.trim() ?? clue),
  }));
});
