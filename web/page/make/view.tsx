// Make: from a theme, pairs, class words or sounds to a printed sheet.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton, Menu, TextField } from "../controls.js";
import { encodingChoices } from "../encodings.js";
import {
  act,
  deleteSet,
  failureNotes,
  lackOfClues,
  ladderKey,
  status,
  undecoded,
  undo,
} from "./actions.js";
import { PuzzleCard } from "./cards.js";
import { field } from "./fields.js";
import { RecipeForm } from "./form.js";
import { openPack } from "./packs.js";
import { allSets, current, editedPuzzles, isKept, newSet, openKey, openSet } from "./sets.js";
import { Sheet } from "./sheet.js";

function Sets(): VNode {
  const titles = allSets.value.map(({ fields }, at) => String(fields.title || `Set ${at + 1}`));
  const names = allSets.value.map(({ key, work }, at) => {
    const twins = titles.slice(0, at).filter((title) => title === titles[at]).length;
    return [
      key,
      `${titles[at]}${twins > 0 ? ` (${twins + 1})` : ""}${work.isDeleted ? ", deleted" : ""}`,
    ] as const;
  });
  const hasPuzzles = editedPuzzles.value.length > 0;
  return (
    <div id="make-sets" class="row">
      {names.length > 1 && (
        <Menu
          class="wide"
          label="Your sets"
          choices={names}
          value={openKey.value}
          set={(key) => act(() => openSet(key))}
        />
      )}
      <TextField
        class="wide"
        label="Title"
        input={{ placeholder: "Word ladders" }}
        {...field("title")}
      />
      {hasPuzzles && <button onClick={() => act(() => newSet())}>New set</button>}
      <FileButton id="pack-file" take={(files) => files.forEach((file) => openPack(file))}>
        Open a file
      </FileButton>
      {(hasPuzzles || names.length > 1) && <button onClick={deleteSet}>Delete set</button>}
    </div>
  );
}

export function Make(): VNode {
  const { work, earlier } = current.value;
  const puzzles = editedPuzzles.value;
  const notes = failureNotes.value.length > 0 ? failureNotes.value : work.notes;
  const said = [
    status.value,
    work.isDeleted && "This set is deleted. Undo brings it back until you open another.",
    lackOfClues(puzzles) && "Some words still need a clue from you.",
    !isKept.value && "This browser will not keep this set past a reload, so download it.",
  ];
  const waiting = undecoded.value;
  const news = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (status.value || work.isDeleted) news.current?.scrollIntoView({ block: "nearest" });
  }, [status.value, work.isDeleted]);
  return (
    <section id="make">
      <h2 tabIndex={-1}>Make ladders to print or send.</h2>
      <Sets />
      <RecipeForm />
      <div class="row controls" ref={news}>
        <p id="make-status" class="status" role="status">
          {said.filter(Boolean).join(" ")}
        </p>
        {waiting && (
          <Menu
            class="wide"
            label="Encoding"
            value=""
            choices={[["", "Choose…"], ...encodingChoices(waiting.bytes)]}
            set={(encoding) => openPack(waiting, encoding)}
          />
        )}
        {puzzles.length + earlier.length > 0 && (
          <button aria-disabled={earlier.length === 0} onClick={undo}>
            Undo
          </button>
        )}
      </div>
      <ul id="make-notes" class="notice">
        {notes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
      <ol id="make-puzzles" class="cards" aria-label="Puzzles">
        {puzzles.map((puzzle, at) => (
          <PuzzleCard key={ladderKey(puzzle)} puzzle={puzzle} number={at + 1} />
        ))}
      </ol>
      {puzzles.length > 0 && <Sheet />}
    </section>
  );
}
