// Draws a game: the board while it is on, and the comparison once it is won.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "../address.js";
import { Card, Form, forWords, Share } from "../controls.js";
import { Ladder, Row, widthOf } from "../tiles.js";
import { counted } from "../words.js";
import type { Rung } from "../worker/lists.js";
import { entry, hint, playEntry, refusal, undo, type Board } from "./table.js";

/** The rungs up to par. Past it, there is always room for one more. */
function rungsAhead({ game, picture }: Board): Rung[] {
  const { played, solution, patterns, stepsLeft, guided } = picture;
  const toPar = (game.puzzle.steps ?? game.puzzle.par) - played.length;
  const count = toPar === 0 && stepsLeft === 1 ? 0 : Math.max(toPar, 1);
  return Array.from({ length: count }, (_, ahead) => {
    const rung = played.length + ahead;
    const like = (guided && solution[rung]) || played.at(-1);
    const letters = (like?.letters ?? []).map((_, at) =>
      (patterns[rung]?.[at] ?? "").replace(".", ""),
    );
    const word = letters.join("") ? letters.map((letter) => letter || "blank").join(" ") : "empty";
    return { word, letters, changed: [], flag: "" };
  });
}

function Rungs(board: Board): VNode {
  const { played, solution } = board.picture;
  const { puzzle } = board.game;
  const rows = [
    ...played,
    ...rungsAhead(board),
    ...solution.slice(-1).map((goal) => ({ ...goal, changed: [] })),
  ];
  const hasNotes = Boolean(puzzle.changes ?? (puzzle.clues && !puzzle.scrambled));
  const noteOn = (rung: number): string =>
    [puzzle.changes?.[rung - 1], puzzle.clues?.[rung]].filter(Boolean).join(": ");
  const kinds = (rung: number): string =>
    [
      rung === rows.length - 1 ? "goal" : rung >= played.length && "ahead",
      rung === played.length && "next",
      rung === played.length - 1 && "newest",
    ]
      .filter(Boolean)
      .join(" ");

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const showNewest = (): void => {
      const [newest, next] = [".newest", ".next"].map((kind) =>
        frame.current?.querySelector<HTMLElement>(kind),
      );
      if (!frame.current || !newest || !next) return;
      const withMore = next.offsetTop + next.offsetHeight * 1.6 - frame.current.clientHeight;
      frame.current.scrollTop = Math.min(withMore, newest.offsetTop);
    };
    showNewest();
    addEventListener("resize", showNewest);
    return () => removeEventListener("resize", showNewest);
  }, [played.length, board.table]);

  // Its height never changes in a game, so the buttons under it stay where they are.
  return (
    <div
      id="play-ladder"
      ref={frame}
      class={hasNotes ? "clued" : ""}
      style={`--rows: ${solution.length}`}
      role="group"
      aria-label="The board"
      tabIndex={0}
    >
      <ol class="ladder" aria-label="Your ladder" style={widthOf(rows)}>
        {rows.map((rung, at) => (
          <Row rung={rung} class={kinds(at)}>
            {hasNotes && (
              <span class="clue" dir="auto">
                {noteOn(at)}
              </span>
            )}
          </Row>
        ))}
      </ol>
    </div>
  );
}

export function Playing(board: Board): VNode {
  const { table, picture } = board;
  const { puzzle, ladder } = board.game;
  const input = useRef<HTMLInputElement>(null);
  const progress = ladder.length > 1 ? `${counted(ladder.length - 1, "step")} so far.` : "";
  return (
    <div id="play-board" class="card board">
      {puzzle.scrambled && (
        <ul id="play-jumble" aria-label="Clues, out of order" tabIndex={0}>
          {puzzle.scrambled.map((word) => {
            const clue = puzzle.clues?.[puzzle.solution.indexOf(word)] ?? word;
            return <li dir="auto">{ladder.includes(word) ? <s>{clue}</s> : clue}</li>;
          })}
        </ul>
      )}
      <Rungs {...board} />
      <p id="play-status" class="status" role="status">
        {refusal.value || picture.shownHint || progress}
      </p>
      <Form class="row" submit={() => playEntry(table, () => input.current?.select())}>
        <input
          {...forWords}
          ref={input}
          aria-label="Next word"
          placeholder="next word"
          enterkeyhint="go"
          value={entry.value}
          onInput={(event) => (entry.value = event.currentTarget.value)}
        />
        <button class="primary">Enter</button>
      </Form>
      <div class="row">
        <button aria-disabled={ladder.length === 1} onClick={() => undo(table)}>
          Undo
        </button>
        <button onClick={() => hint(table)}>Hint</button>
      </div>
    </div>
  );
}

export function Result({ table, game, picture, title }: Board & { title: string }): VNode {
  const { puzzle, ladder } = game;
  const { day = "", query } = table.link;
  const text = [
    `${title} ${day}`.trim(),
    `${picture.squares} ${picture.score}`,
    linkTo("play", query),
  ];
  const score = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => score.current?.focus({ preventScroll: true }), []);
  return (
    <div id="play-result">
      <div class="row">
        <p id="play-score" ref={score} tabIndex={-1}>
          Solved with {picture.score}.
        </p>
        <Share class="primary" text={text.join("\n")}>
          Share result
        </Share>
      </div>
      <div id="play-ladders" class="cards">
        <Card title="Your ladder" note={counted(ladder.length - 1, "step")}>
          <Ladder label="Your finished ladder" rungs={picture.played} />
        </Card>
        {ladder.join() !== puzzle.solution.join() && (
          <Card
            title={puzzle.steps ? "The chain" : "Par"}
            note={counted(puzzle.solution.length - 1, "step")}
          >
            <Ladder label="A ladder at par" rungs={picture.solution} />
          </Card>
        )}
      </div>
    </div>
  );
}
