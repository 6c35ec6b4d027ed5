// The work in Make, which is saved after every change.
import type { Puzzle } from "wordladder";
import { load, save } from "../storage.js";
import type { Clues, Recipe } from "../worker/making.js";

export const draftKey = "make";

export interface Work {
  /** Plain, in order. */
  puzzles: Puzzle[];
  /** Swapped out or dropped, and so not offered again. */
  rejected: Puzzle[];
  recipe?: Recipe;
  /** Names the list that they were made on, unless it is English. */
  listQuery: Record<string, string>;
}

export interface Draft extends Work {
  /** The value of each control, by name. */
  fields: Record<string, string | boolean>;
  clues: Clues;
  /** The puzzles in the chosen style, so that they can be shown and printed without their list. */
  styled: Puzzle[];
  /** What Undo brings back, the latest last. */
  earlier: (Work & { styled: Puzzle[] })[];
}

const empty: Draft = {
  puzzles: [],
  rejected: [],
  listQuery: {},
  fields: {},
  clues: [],
  styled: [],
  earlier: [],
};

type Fields = Record<string, unknown>;

// The stored format has its own names for two fields.
function renamed(work: object, names: Record<string, string>): Fields {
  return Object.fromEntries(
    Object.entries(work as Fields).map(([name, value]) => [
      names[name] ?? name,
      name === "earlier" ? (value as object[]).map((each) => renamed(each, names)) : value,
    ]),
  );
}

export const loadDraft = (): Draft => ({
  ...empty,
  ...renamed(load(draftKey) ?? {}, { stamp: "listQuery", dressed: "styled" }),
});

/** Says whether the change will last. */
export const changeDraft = (changes: Partial<Draft>): boolean =>
  save(
    draftKey,
    renamed({ ...loadDraft(), ...changes }, { listQuery: "stamp", styled: "dressed" }),
  );
