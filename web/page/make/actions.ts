// What the user does to a set.
import { batch, signal } from "@preact/signals";
import type { PackFormat, Puzzle, Style } from "wordladder";
import { go } from "../address.js";
import { ask } from "../ask.js";
import { download, readFile, type ReadFile } from "../files.js";
import { listId, listQuery, ownList } from "../list/choice.js";
import { needsClues, styleOf } from "../styles.js";
import { inTurn } from "../tasks.js";
import { counted, inPlainWords, isBlank } from "../words.js";
import type { Batch, Recipe } from "../worker/making.js";
import { fields, readRecipe, wholeNumber } from "./fields.js";
import {
  allSets,
  changeWork,
  current,
  editedPuzzles,
  newSet,
  noWork,
  openKey,
  setField,
  undoWork,
  type Work,
} from "./sets.js";

/** What came of the last action. */
export const status = signal("");
/** The notes on a try that made nothing. */
export const failureNotes = signal<string[]>([]);
// The word whose clue was the last thing to change, as one Undo takes back all of its typing.
let editing: string | undefined;

function clearNews(): void {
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
async function inStyle(work: Work): Promise<Work> {
  requireList(work);
  const cluesAside: Work["cluesAside"] = {};
  const clued = work.puzzles.map((puzzle) => {
    const clues = puzzle.clues ?? work.cluesAside[ladderKey(puzzle)];
    if (clues && !needsClues(work.style)) cluesAside[ladderKey(puzzle)] = clues;
    return { ...puzzle, clues };
  });
  const puzzles = await ask("restyle", clued, work.style, Boolean(work.listQuery.list));
  return { ...work, puzzles, cluesAside, isDeleted: undefined };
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
    const reset = { ...work, edits: work.edits.filter(([edited]) => edited !== word) };
    // A draft of version 1 has the edit in its puzzles too.
    const puzzles = work.puzzles.map((puzzle) => ({
      ...puzzle,
      clues: puzzle.clues?.map((clue) => (clue === edit ? "" : clue)),
    }));
    const wasWrittenIn = edit && work.puzzles.some(({ clues }) => clues?.includes(edit));
    changeWork(wasWrittenIn ? await inStyle({ ...reset, puzzles }) : reset);
    return `The clue for “${word}” is reset.`;
  });
}

export const undo = (): void =>
  act(() => (current.value.earlier.length > 0 ? (undoWork(), "Undone.") : ""));

export const deleteSet = (): void =>
  act(({ style }) => {
    changeWork({ ...noWork, style, isDeleted: true });
    return "Deleted. Undo brings it back until you open another set.";
  });

// A pack has no title, so each puzzle carries it as a key of its own.
type Titled = Puzzle & { title?: unknown };

export async function openPack({ name, bytes }: ReadFile): Promise<void> {
  const { puzzles, notes, isOwn } = await ask("readPack", name, bytes, Boolean(ownList.value));
  const given = puzzles
    .map((puzzle: Titled) => puzzle.title)
    .find((title) => typeof title === "string" || typeof title === "number");
  const title = String(given ?? name.replace(/\.\w+$/, ""));
  batch(() => {
    const { work, earlier } = current.value;
    if (work.puzzles.length + earlier.length > 0) newSet();
    setField("title", title);
    changeWork({
      ...noWork,
      puzzles: puzzles.map((puzzle) => ({ ...puzzle, title: undefined })),
      style: styleOf(puzzles[0] as Puzzle),
      recipe: undefined,
      notes: notes.map(inPlainWords),
      listQuery: isOwn ? listQuery.value : {},
    });
    go("make");
  });
  scrollTo(0, 0);
  status.value = `Opened ${counted(puzzles.length, "puzzle")} from ${name}.`;
}

export function openPacks(files: File[]): void {
  for (const file of files) inTurn(status, async () => openPack(await readFile(file)));
}

export function formatted(format: PackFormat): Promise<string> {
  const { title, instructions, rules, wordBank, noName, paper, perPage } = fields.value;
  const puzzles = editedPuzzles.value;
  if (format !== "html")
    return ask(
      "formatPack",
      puzzles.map((puzzle): Titled => ({ ...puzzle, title: title || undefined })),
      format,
    );
  if (lackOfClues(puzzles)) throw new Error(lackOfClues(puzzles));
  const sheet = { title, instructions, rules, wordBank, noName, paper: paper || undefined };
  return ask("formatPack", puzzles, format, { ...sheet, perPage: Number(perPage) || undefined });
}

export function downloadAs(format: PackFormat): void {
  const type = { html: "text/html", jsonl: "application/jsonl", csv: "text/csv" }[format];
  act(async ({ puzzles }) => {
    const name = fields.value.title.trim() || `${puzzles[0]?.from} to ${puzzles[0]?.to}`;
    download(`${name}.${format}`, type, await formatted(format));
  });
}
