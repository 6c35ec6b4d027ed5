// Make: from a theme, pairs or class words to a printed sheet.
import type { PackFormat, Puzzle, Style } from "wordladder";
import { linkTo } from "../address.js";
import { ask } from "../ask.js";
import { byId, html, isDoubleTap, onSubmit, setAvailable } from "../dom.js";
import { listId, listQuery, usesOwnList } from "../list/choice.js";
import { queryOf } from "../play/links.js";
import { share } from "../share.js";
import { onChange } from "../storage.js";
import { enqueue } from "../tasks.js";
import { capitalised, counted, inPlainWords, isBlank, sentence } from "../words.js";
import type { Recipe } from "../worker/making.js";
import { drawCard } from "./cards.js";
import { changeDraft, draftKey, loadDraft, type Draft, type Work } from "./draft.js";
import { download, print } from "./output.js";

const form = byId<HTMLFormElement>("make-form");
const status = byId("make-status");
const controls = [...byId("make").querySelectorAll<HTMLInputElement>("[name]")];
const mostUndone = 20;
const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

function readFields(): Record<string, string | boolean> {
  const chosen = controls.filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(
    chosen.map((each) => [each.name, each.type === "checkbox" ? each.checked : each.value]),
  );
}

const text = (name: string): string => String(readFields()[name] ?? "");
const style = (): Style => text("style") as Style;

function showSource(): void {
  for (const part of form.querySelectorAll<HTMLElement>("[data-for]"))
    part.hidden = !part.dataset.for?.includes(text("source"));
}

function restoreFields(): void {
  const { fields } = loadDraft();
  for (const control of controls) {
    const value = fields[control.name];
    if (value === undefined) continue;
    if (control.type === "radio") control.checked = control.value === value;
    else if (control.type === "checkbox") control.checked = value === true;
    else if (control.value !== value) control.value = String(value);
  }
  showSource();
}

async function readRecipe(): Promise<Recipe> {
  const isOwn = usesOwnList();
  if (text("source") === "pairs") return { isOwn, pairs: text("pairs") };
  if (text("source") === "class") {
    const classWords = await ask("wordsIn", text("classWords")).catch(() => []);
    if (classWords.length < 2) throw new Error("type two or more words of one length");
    return { isOwn, classWords, onlyClassWords: text("onlyClassWords") === "true", par: [2, 8] };
  }
  const [least = 3, most = 6] = text("par").split("-").map(Number);
  const theme = isOwn ? "" : text("theme");
  return { isOwn, theme, par: [least, most], length: Number(text("length")) || [3, 5] };
}

// Empty if every word has its clue.
function lackOfClues(puzzles: Puzzle[]): string {
  const words = puzzles.flatMap(({ solution, clues }) =>
    solution.filter((_, rung) => clues && isBlank(clues[rung])),
  );
  const [first, ...others] = new Set(words);
  if (first === undefined) return "";
  return `write a clue for “${first}”${others.length > 0 ? ` and ${counted(others.length, "other word")}` : ""} first`;
}

function drawPuzzles(): void {
  const { styled, recipe, earlier, listQuery: own } = loadDraft();
  const cards = styled.map((puzzle, index) =>
    drawCard(puzzle, index + 1, {
      swap: recipe?.pairs === undefined ? () => replace(index, true) : undefined,
      drop: () => isDoubleTap() || replace(index, false),
      link(place) {
        const edited = loadDraft().styled[index] ?? puzzle;
        const lack = lackOfClues([edited]);
        if (lack) place.textContent = sentence(lack);
        else void share(linkTo("play", { ...queryOf(edited), ...own }), place);
      },
      editClue,
    }),
  );
  const focused = document.activeElement?.ariaLabel;
  byId("make-puzzles").replaceChildren(...cards);
  const buttons = byId("make-puzzles").querySelectorAll("button");
  [...buttons].find((each) => each.ariaLabel === focused)?.focus({ preventScroll: true });
  byId("make-output").hidden = cards.length === 0;
  byId("make-undo").hidden = cards.length === 0 && earlier.length === 0;
  setAvailable("make-undo", earlier.length > 0);
}

// A clue belongs to its word, in whichever puzzles that stands.
function editClue(word: string, clue: string): void {
  const draft = loadDraft();
  const edit = (puzzle: Puzzle): Puzzle => ({
    ...puzzle,
    clues: puzzle.clues?.map((old, rung) => (puzzle.solution[rung] === word ? clue.trim() : old)),
  });
  changeDraft({
    clues: [...new Map(draft.clues).set(word, clue)],
    styled: draft.styled.map(edit),
  });
  for (const input of byId("make-puzzles").querySelectorAll("input")) {
    if (input.dataset.word === word && input.value !== clue) input.value = clue;
  }
}

function requireList({ listQuery: own }: Work): void {
  if (!own.list || own.list === listId()) return;
  throw new Error(
    `to change these puzzles, go back to the list “${own.file}” and the settings it had`,
  );
}

function inChosenStyle(puzzles: Puzzle[], work: Work): Promise<Puzzle[]> {
  requireList(work);
  return ask("restyle", puzzles, style(), loadDraft().clues, Boolean(work.listQuery.list));
}

function show(changes: Partial<Draft>, said: string): void {
  const lasts = changeDraft(changes);
  const blank = lackOfClues(loadDraft().styled);
  status.textContent = [
    said,
    blank ? "Some words still need a clue from you." : "",
    lasts ? "" : "This browser will not keep them past a reload.",
  ]
    .join(" ")
    .trim();
  drawPuzzles();
}

function showUndoably(changes: Partial<Draft>, said: string): void {
  const { puzzles, rejected, recipe, listQuery, styled, earlier } = loadDraft();
  const kept =
    puzzles.length > 0 ? [...earlier, { puzzles, rejected, recipe, listQuery, styled }] : earlier;
  show({ ...changes, earlier: kept.slice(-mostUndone) }, said);
}

async function restyle(said: string): Promise<void> {
  const draft = loadDraft();
  // Those that are styled already keep their clues.
  const puzzles = style() === "plain" ? draft.puzzles : draft.styled;
  show({ styled: await inChosenStyle(puzzles, draft) }, said);
}

async function make(): Promise<void> {
  byId("make-notes").replaceChildren();
  const recipe = await readRecipe();
  const count = Math.min(Math.max(Math.round(Number(text("count"))) || 6, 1), 100);
  const { puzzles, notes } = await ask("choose", recipe, count, anySeed(), []).catch(
    (error: Error) => {
      error.message = inPlainWords(error.message);
      throw error;
    },
  );
  byId("make-notes").replaceChildren(...notes.map((note) => html("li", {}, inPlainWords(note))));
  const remedy = {
    theme: "Try other steps or letters.",
    pairs: "Try other pairs.",
    class: "Add more words of one length.",
  }[text("source")];
  if (puzzles.length === 0) throw new Error(`no fair puzzle could be made. ${remedy}`);
  const isShort = recipe.pairs === undefined && puzzles.length < count;
  const said = `${counted(puzzles.length, "puzzle")} made${isShort ? `, which is all there are. ${remedy}` : "."}`;
  const work = { puzzles, rejected: [], recipe, listQuery: listQuery() };
  showUndoably({ ...work, styled: await inChosenStyle(puzzles, work) }, said);
}

function replace(index: number, withAnother: boolean): void {
  enqueue("make-status", async () => {
    const draft = loadDraft();
    const { puzzles, rejected, recipe } = draft;
    const old = puzzles[index];
    if (!old || !recipe) return;
    if (withAnother) requireList(draft);
    const found = withAnother
      ? await ask("choose", recipe, 1, anySeed(), [...puzzles, ...rejected])
      : undefined;
    if (found?.puzzles.length === 0) throw new Error("there is no other puzzle of this kind");
    const changed = puzzles.toSpliced(index, 1, ...(found?.puzzles ?? []));
    // Its clues are chosen beside those that the others have.
    const styled = found
      ? await inChosenStyle(draft.styled.toSpliced(index, 1, ...found.puzzles), draft)
      : draft.styled.toSpliced(index, 1);
    const changes = { puzzles: changed, styled, rejected: [...rejected, old] };
    showUndoably(changes, `${withAnother ? "Swapped" : "Dropped"} ${old.from} → ${old.to}.`);
  });
}

function output(format: PackFormat, deliver: (text: string) => void): void {
  enqueue("make-status", async () => {
    const lack = lackOfClues(loadDraft().styled);
    if (lack) throw new Error(lack);
    const sheet = {
      title: text("title"),
      rules: text("rules"),
      instructions: text("instructions"),
      wordBank: text("wordBank") === "true",
    };
    deliver(await ask("formatPack", loadDraft().styled, format, format === "html" ? sheet : {}));
  });
}

export async function showMake(): Promise<void> {
  const menu = byId<HTMLSelectElement>("make-theme");
  if (menu.length < 3) {
    // Without them, what is saved can still be shown.
    for (const name of await ask("themes").catch(() => []))
      menu.add(new Option(capitalised(name), name));
  }
  menu.disabled = usesOwnList(); // The themes are English words.
  restoreFields();
  drawPuzzles();
}

// The themes come later, so a saved one is not yet in the menu.
function saveFields({ target }: Event): void {
  const { name } = target as HTMLInputElement;
  if (!name) return;
  changeDraft({ fields: { ...loadDraft().fields, [name]: readFields()[name] ?? "" } });
  showSource();
}

byId("make").addEventListener("input", saveFields);
byId("make-style").addEventListener("change", () => enqueue("make-status", () => restyle("")));
onSubmit(form, () => enqueue("make-status", make));
byId("make-undo").addEventListener("click", () =>
  enqueue("make-status", async () => {
    const { earlier } = loadDraft();
    if (earlier.length === 0) return;
    show({ ...earlier.at(-1), earlier: earlier.slice(0, -1) }, "Undone.");
    await restyle("Undone.");
  }),
);
byId("make-print").addEventListener("click", () => output("html", print));
for (const [format, type] of [
  ["html", "text/html"],
  ["jsonl", "application/jsonl"],
  ["csv", "text/csv"],
] as const) {
  byId(`make-${format}`).addEventListener("click", () =>
    output(format, (made) => download(`ladders.${format}`, type, made)),
  );
}
onChange((key) => key === draftKey && enqueue("make-status", showMake));
restoreFields();
