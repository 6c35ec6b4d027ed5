// What the user does to a set.
import { batch, signal } from "@preact/signals";
import type { Puzzle, Style } from "wordladder";
import { ask } from "../ask.js";
import type { ReadFile } from "../files.js";
import { listId, listQuery } from "../list/choice.js";
import { needsClues, styleOf } from "../styles.js";
import { inTurn } from "../tasks.js";
import { counted, inPlainWords, isBlank } from "../words.js";
import type { Batch, Recipe } from "../worker/making.js";
import { fields, readRecipe, wholeNumber } from "./fields.js";
import { allSets, changeWork, current, noWork, openKey, undoWork, type Work } from "./sets.js";

/** What came of the last action. */
export const status = signal("");
/** The notes on a try that made nothing. */
export const failureNotes = signal<string[]>([]);
/** A pack that waits for the user to say what encoding it is in. */
export const undecoded = signal<ReadFile | undefined>(undefined);
// The word whose clue was the last thing to change, as one Undo takes back all of its typing.
let editing: string | undefined;

function clearNews(): void {
  undecoded.value = undefined;
  [status.value, failureNotes.value, editing] = ["", [], undefined];
}
openKey.subscribe(clearNews);

/** `change` gives what to say of it. */
export function act(change: (work: Work) => string | void | Promise<string | void>): void {
  inTurn(status, async () => {
    clearNews();
    status.value = (await change(current.value.work)) ?? "";
  });
}

export const ladderKey = (puzzle: Puzzle): string => puzzle.solution.join();

/** Empty if every word has its clue. */
export function lackOfClues(puzzles: Puzzle[]): string {
  const words = puzzles
    .filter((puzzle) => needsClues(styleOf(puzzle)))
    .flatMap(({ solution, clues }) => solution.filter((_, rung) => isBlank(clues?.[rung])));
  const [first, ...others] = new Set(words);
  if (first === undefined) return "";
  return `write a clue for “${first}”${others.length > 0 ? ` and ${counted(others.length, "other word")}` : ""} first`;
}

function requireList({ listQuery: own, puzzles }: Work, isForNew = false): void {
  const isAtHand = isForNew
    ? own.list === listQuery.value.list
    : (own.list ?? listId.value) === listId.value;
  if (isAtHand || puzzles.length === 0) return;
  const list = own.file
    ? `the list “${own.file}” and the settings it had`
    : "the list that they were made on";
  throw new Error(`to change these puzzles, go back to ${list}`);
}

/** Those that have clues keep them, and the others' are chosen to differ. */
async function inStyle(work: Work): Promise<Partial<Work>> {
  requireList(work);
  const cluesAside: Work["cluesAside"] = {};
  const clued = work.puzzles.map((puzzle) => {
    const clues = puzzle.clues ?? work.cluesAside[ladderKey(puzzle)];
    if (clues && !needsClues(work.style)) cluesAside[ladderKey(puzzle)] = clues;
    return { ...puzzle, clues };
  });
  const puzzles = await ask("restyle", clued, work.style, Boolean(work.listQuery.list));
  // A clue may have been typed meanwhile.
  return { ...work, edits: current.value.work.edits, puzzles, cluesAside, isDeleted: undefined };
}

function remedyFor({ pairs, classWords, chain }: Recipe): string {
  if (pairs !== undefined) return "Try other pairs.";
  if (classWords) return "Add more words of one length.";
  return chain ? "Try fewer steps or more spellings." : "Try other steps or letters.";
}

/** None is in another set, nor among `others`. */
async function choose(recipe: Recipe, count: number, others: Puzzle[]): Promise<Batch> {
  const elsewhere = allSets.value.flatMap(({ key, work }) =>
    key === openKey.value ? [] : work.puzzles,
  );
  const seed = Math.floor(Math.random() * 2 ** 32);
  const made = await ask("choose", recipe, current.value.work.style, count, seed, [
    ...elsewhere,
    ...others,
  ]).catch((error: Error) =>
    Promise.reject(Object.assign(error, { message: inPlainWords(error.message) })),
  );
  const notes = made.notes.map(inPlainWords);
  const puzzles = made.puzzles.filter(
    (puzzle) => !others.map(ladderKey).includes(ladderKey(puzzle)),
  );
  if (puzzles.length > 0) return { puzzles, notes };
  failureNotes.value = notes;
  const kind = elsewhere.length + others.length > 0 ? "new" : "fair";
  throw new Error(`no ${kind} puzzle could be made. ${remedyFor(recipe)}`);
}

/** In place of the set's puzzles, or after them. */
export function make(isAdding: boolean): void {
  act(async (work) => {
    if (isAdding) requireList(work, true);
    const recipe = await readRecipe();
    const count = recipe.pairs === undefined ? wholeNumber(fields.value.count, 100, "puzzles") : 0;
    const [kept, rejected] = isAdding ? [work.puzzles, work.rejected] : [[], []];
    const { puzzles, notes } = await choose(recipe, count, [...kept, ...rejected]);
    const changes = {
      puzzles: [...kept, ...puzzles],
      rejected,
      notes,
      recipe,
      listQuery: listQuery.value,
    };
    changeWork(await inStyle({ ...work, ...changes }));
    const made = `${counted(puzzles.length, "puzzle")} ${isAdding ? "added" : "made"}`;
    return puzzles.length < count
      ? `${made}, which is all there are. ${remedyFor(recipe)}`
      : `${made}.`;
  });
}

export const setStyle = (style: Style): void =>
  act(async (work) => changeWork(await inStyle({ ...work, style })));

export function replace(old: Puzzle, withAnother: boolean): void {
  act(async (work) => {
    const index = work.puzzles.map(ladderKey).indexOf(ladderKey(old));
    if (index < 0) return;
    const rejected = [...work.rejected, old];
    if (withAnother && work.recipe) {
      requireList(work);
      const { puzzles } = await choose(work.recipe, 1, [...work.puzzles, ...rejected]);
      changeWork(
        await inStyle({ ...work, puzzles: work.puzzles.toSpliced(index, 1, ...puzzles), rejected }),
      );
    } else {
      changeWork({ puzzles: work.puzzles.toSpliced(index, 1), rejected });
    }
    return `${withAnother ? "Swapped" : "Dropped"} ${old.from} → ${old.to}.`;
  });
}

export function editClue(word: string, clue: string): void {
  const goesOn = editing === word;
  batch(() => {
    clearNews();
    changeWork({ edits: [...new Map(current.value.work.edits).set(word, clue)] }, goesOn);
  });
  editing = word;
}

export function resetClue(word: string): void {
  act(async (work) => {
    const edit = new Map(work.edits).get(word)?.trim();
    // A draft of version 1 has the edit in its puzzles too.
    const puzzles = work.puzzles.map((puzzle) => ({
      ...puzzle,
      clues: puzzle.clues?.map((clue) => (clue === edit ? "" : clue)),
    }));
    const wasWrittenIn = edit && work.puzzles.some(({ clues }) => clues?.includes(edit));
    const changes = wasWrittenIn ? await inStyle({ ...work, puzzles }) : {};
    changeWork({
      ...changes,
      edits: current.value.work.edits.filter(([edited]) => edited !== word),
    });
    return `The clue for “${word}” is reset.`;
  });
}

export const undo = (): void =>
  act(() => (current.value.earlier.length > 0 ? (undoWork(), "Undone.") : ""));

export const deleteSet = (): void =>
  act(({ style }) => changeWork({ ...noWork, style, isDeleted: true }));
