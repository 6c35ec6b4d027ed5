// A set as a file, both ways.
import { batch } from "@preact/signals";
import type { PackFormat, Puzzle } from "wordladder";
import { address, go } from "../address.js";
import { ask } from "../ask.js";
import { download, readFile, type ReadFile } from "../files.js";
import { listQuery, ownList } from "../list/choice.js";
import { styleOf } from "../styles.js";
import { counted, inPlainWords } from "../words.js";
import { act, lackOfClues, undecoded } from "./actions.js";
import { fields } from "./fields.js";
import { changeWork, current, editedPuzzles, newSet, noWork, setField } from "./sets.js";

// A pack has no title, so each puzzle carries it as a key of its own.
type Titled = Puzzle & { title?: unknown };

export function openPack(file: ReadFile | File, encoding?: string): void {
  if (address.value.view !== "make") go("make");
  act(async () => {
    const { name, bytes } = file instanceof File ? await readFile(file) : file;
    const pack = await ask("readPack", name, bytes, Boolean(ownList.value), encoding);
    if (!pack) {
      undecoded.value = { name, bytes };
      return `To open ${name}, choose the encoding in which its letters look right.`;
    }
    const { puzzles, notes, isOwn } = pack;
    const given = puzzles
      .map((puzzle: Titled) => puzzle.title)
      .find((title) => typeof title === "string" || typeof title === "number");
    batch(() => {
      const { work, earlier } = current.value;
      if (work.puzzles.length + earlier.length > 0) newSet();
      setField("title", String(given ?? name.replace(/\.\w+$/, "")));
      changeWork({
        ...noWork,
        puzzles: puzzles.map((puzzle) => ({ ...puzzle, title: undefined })),
        style: styleOf(puzzles[0] as Puzzle),
        recipe: undefined,
        notes: notes.map(inPlainWords),
        listQuery: isOwn ? listQuery.value : {},
      });
    });
    return `Opened ${counted(puzzles.length, "puzzle")} from ${name}.`;
  });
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
