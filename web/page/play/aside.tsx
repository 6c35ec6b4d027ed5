// Beside the game: the record, the archive and practice.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { go } from "../address.js";
import { ask } from "../ask.js";
import { FileButton, Form, Notice, TextField } from "../controls.js";
import { readFile } from "../files.js";
import { listQuery, ownList } from "../list/choice.js";
import { inTurn } from "../tasks.js";
import { backupNote, restoreRecord, saveRecord } from "./backup.js";
import { after, spoken, today } from "./calendar.js";
import { addressOn, scoreOn, scores, tally, unfinishedOn } from "./record.js";
import { hasPuzzleOn } from "./table.js";

export function Record(): VNode {
  const { totals, counts } = tally.value;
  const restore = ([file]: File[]): void =>
    inTurn(backupNote, async () => file && restoreRecord(await readFile(file)));
  return (
    <div class="card">
      <h3>Your record</h3>
      <dl id="record-totals">
        {Object.entries(totals).map(([name, count]) => (
          <div>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <dl id="record-scores">
        {counts.map((count, place) => (
          <div>
            <dt>{scores[place]}</dt>
            <dd>
              <span
                class={count > 0 ? "some" : ""}
                style={`width: ${(100 * count) / Math.max(1, ...counts)}%`}
              >
                {count}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      <p id="record-note" class="small" role="status">
        {backupNote.value || "A browser may erase this if you stay away, so keep a copy."}
      </p>
      <div class="row">
        <button onClick={saveRecord}>Save record</button>
        <FileButton id="record-file" take={restore}>
          Restore record
        </FileButton>
      </div>
    </div>
  );
}

function Day({ day }: { day: string }): VNode {
  const number = Number(day.slice(8));
  const style = number === 1 ? `grid-column: ${((new Date(day).getUTCDay() + 6) % 7) + 1}` : "";
  if (day > today.value || !hasPuzzleOn(day)) return <span style={style}>{number}</span>;
  const score = scoreOn(day);
  const state = score === undefined ? unfinishedOn(day) && "begun" : "solved";
  const said = score === undefined ? state : `solved: ${scores[score]?.toLowerCase()}`;
  return (
    <a
      href={addressOn(day)}
      class={state}
      style={style}
      aria-label={[spoken(day, { day: "numeric", month: "long" }), said].filter(Boolean).join(", ")}
      aria-current={day === today.value ? "date" : undefined}
      onClick={() => scrollTo(0, 0)}
    >
      {number}
    </a>
  );
}

/** It opens at the month of `day`. */
export function Archive({ day }: { day: string }): VNode {
  const turned = useSignal({ from: day, to: day });
  const first = `${(turned.value.from === day ? turned.value.to : day).slice(0, 7)}-01`;
  const turn = (days: number): unknown => (turned.value = { from: day, to: after(first, days) });
  const isLatest = first.slice(0, 7) >= today.value.slice(0, 7);
  const days = Array.from({ length: 31 }, (_, index) => after(first, index));
  return (
    <div class="card archive">
      <div class="row">
        <h3>Archive: {spoken(first, { month: "long", year: "numeric" })}</h3>
        <button aria-label="Earlier month" onClick={() => turn(-1)}>
          ‹
        </button>
        <button
          aria-label="Later month"
          aria-disabled={isLatest}
          onClick={() => isLatest || turn(31)}
        >
          ›
        </button>
      </div>
      <div id="archive-days">
        {[..."MTWTFSS"].map((letter) => (
          <b aria-hidden="true">{letter}</b>
        ))}
        {days.map((each) => each.startsWith(first.slice(0, 7)) && <Day key={each} day={each} />)}
      </div>
    </div>
  );
}

export function Practice(): VNode {
  const [length, par, trouble] = [useSignal("4"), useSignal("4"), useSignal("")];
  const begin = (): void =>
    inTurn(trouble, async () => {
      const seed = Math.floor(Math.random() * 1e6);
      const order = { isOwn: Boolean(ownList.value), length: +length.value, par: +par.value, seed };
      const { from, to } = await ask("puzzleFor", order);
      go("play", { from, to, ...listQuery.value });
      scrollTo(0, 0);
    });
  const number = { type: "number", min: 1, max: 255, required: true } as const;
  return (
    <Form id="practice-form" class="card" submit={begin}>
      <div class="row">
        <TextField
          label="Letters"
          value={length.value}
          set={(text) => (length.value = text)}
          input={number}
        />
        <TextField
          label="Par"
          value={par.value}
          set={(text) => (par.value = text)}
          input={number}
        />
        <button>Practice puzzle</button>
      </div>
      <Notice id="practice-status" text={trouble.value} />
    </Form>
  );
}
