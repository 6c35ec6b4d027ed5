// One card for each puzzle in Make.
import type { VNode } from "preact";
import type { Puzzle } from "wordladder";
import { linkTo } from "../address.js";
import { Share } from "../controls.js";
import { queryOf } from "../play/links.js";
import { counted, isBlank, sentence } from "../words.js";
import { act, editClue, lackOfClues, replace, resetClue } from "./actions.js";
import { current } from "./sets.js";

function Rung({ puzzle, rung }: { puzzle: Puzzle; rung: number }): VNode {
  const word = puzzle.solution[rung] ?? "";
  const [clue, pattern, change] = [
    puzzle.clues?.[rung],
    puzzle.rungs?.[rung],
    puzzle.changes?.[rung - 1],
  ];
  const edit = new Map(current.value.work.edits).get(word);
  return (
    <li>
      <bdi>{word}</bdi>
      {pattern && pattern !== word && <bdi class="pattern">{pattern.replaceAll(".", "_")}</bdi>}
      {clue !== undefined && (
        <input
          aria-label={`Clue for ${word}`}
          placeholder="Write a clue"
          dir="auto"
          value={edit ?? (isBlank(clue) ? "" : clue)}
          onInput={(event) => editClue(word, event.currentTarget.value)}
        />
      )}
      {clue !== undefined && edit !== undefined && (
        <button
          class="quiet"
          aria-label={`Reset the clue of ${word}`}
          onClick={() => resetClue(word)}
        >
          Reset
        </button>
      )}
      {change && <span class="small change">{change}</span>}
    </li>
  );
}

export function PuzzleCard({ puzzle, number }: { puzzle: Puzzle; number: number }): VNode {
  const { from, to, theme, solution } = puzzle;
  const { recipe, listQuery } = current.value.work;
  const lack = lackOfClues([puzzle]);
  const control = (name: string, action: () => void): VNode => (
    <button aria-label={`${name} puzzle ${number}`} onClick={action}>
      {name}
    </button>
  );
  return (
    <li class="card">
      <h3>
        {number}. <bdi>{from}</bdi> → <bdi>{to}</bdi>
      </h3>
      <p class="small">
        {(theme ? `${sentence(theme)} ` : "") + counted(puzzle.steps ?? puzzle.par, "step")}
      </p>
      <ol class={puzzle.clues || puzzle.rungs || puzzle.changes ? "rungs" : "rungs inline"}>
        {solution.map((_, rung) => (
          <Rung puzzle={puzzle} rung={rung} />
        ))}
      </ol>
      <div class="row">
        {recipe && recipe.pairs === undefined && control("Swap", () => replace(puzzle, true))}
        {control("Drop", () => replace(puzzle, false))}
        {lack ? (
          control("Link", () => act(() => sentence(lack)))
        ) : (
          <Share
            label={`Link puzzle ${number}`}
            text={linkTo("play", { ...queryOf(puzzle), ...listQuery })}
          >
            Link
          </Share>
        )}
      </div>
    </li>
  );
}
