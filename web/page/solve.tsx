import { computed } from "@preact/signals";
import type { VNode } from "preact";
import type { Move } from "wordladder";
import { damagedLink, go } from "./address.js";
import { ask } from "./ask.js";
import { Card, Form, forWords, TextField, Tick } from "./controls.js";
import { Diagram, signs } from "./diagram.js";
import { listNote, listQuery, ownList } from "./list/choice.js";
import { changeSettings } from "./list/offer.js";
import { place, queryFor } from "./place.js";
import { derived } from "./tasks.js";
import { Ladder } from "./tiles.js";
import { typedOver } from "./typed.js";
import { counted } from "./words.js";
import type { Query, Route } from "./worker/solving.js";

const isShown = computed(() => Boolean(queryFor("solve")));
const knownMoves = derived(async () => (isShown.value ? ask("moves") : undefined));

function questionIn(query: URLSearchParams, [from, to] = ["", ""]): Query {
  return {
    from: query.get("from") ?? from,
    to: query.get("to") ?? to,
    moves: (query.get("moves") ?? "substitute").split(",").filter(Boolean) as Move[],
    avoid: query.getAll("avoid"),
    between: query.get("rungs")?.trim() ?? "",
  };
}

const answer = derived(async () => {
  const query = queryFor("solve");
  if (!query) return undefined;
  const example = query.has("from") && query.has("to") ? undefined : await ask("example");
  const question = questionIn(query, example);
  const known = await ask("moves");
  if (question.moves.some((move) => !known.has(move))) throw damagedLink();
  if (question.moves.length === 0) throw new Error("choose at least one kind of step");
  return { example, route: await ask("route", question) };
});

const question = computed(() => questionIn(place.value.query, answer.value.value?.example));

function queryOf({ from, to, moves, avoid, between }: Query): URLSearchParams {
  const query = new URLSearchParams({ from, to });
  if (moves.join() !== "substitute") query.set("moves", moves.join());
  if (between) query.set("rungs", between);
  for (const word of avoid) query.append("avoid", word);
  for (const [name, value] of Object.entries(listQuery.value)) query.set(name, value);
  return query;
}

function change(changes: Partial<Query>): void {
  const [next, last] = [queryOf({ ...question.value, ...changes }), queryOf(question.value)];
  go("solve", next, next.toString().toLowerCase() === last.toString().toLowerCase());
}

const strike = (word: string): void =>
  change({ avoid: [...new Set([...question.value.avoid, word])] });

function Question(): VNode {
  const asked = question.value;
  const [from, to] = [typedOver("from", asked.from), typedOver("to", asked.to)];
  const ends = { from: from.value.trim(), to: to.value.trim() };
  // The rungs and the words struck out belong to the ends that they were for.
  const areSame =
    [ends.from, ends.to].join().toLowerCase() === [asked.from, asked.to].join().toLowerCase();
  const rungs = typedOver("rungs", areSame ? asked.between : "");
  const submit = (moves = asked.moves): void =>
    change({ ...ends, moves, between: rungs.value.trim(), avoid: areSame ? asked.avoid : [] });
  const known = [...(knownMoves.value.value ?? [])];
  const allow = (move: Move, isAllowed: boolean): Move[] =>
    known
      .map(([each]) => each)
      .filter((each) => (each === move ? isAllowed : asked.moves.includes(each)));
  return (
    <Form submit={submit}>
      <div class="row">
        <TextField label="From" {...from} input={{ ...forWords, required: true }} />
        <TextField label="To" {...to} input={{ ...forWords, required: true }} />
        <button class="primary">Solve</button>
      </div>
      <details
        ref={(it) =>
          void (it && (asked.between || asked.moves.join() !== "substitute") && (it.open = true))
        }
      >
        <summary>Known letters and other steps</summary>
        <TextField
          label="Rungs between, with ? for each letter that you don’t know"
          {...rungs}
          input={{ ...forWords, placeholder: "???? ?a?? w???" }}
        />
        <fieldset id="moves" class="chips">
          <legend>A step may</legend>
          {known.map(([move, instruction]) => (
            <Tick
              label={instruction}
              value={asked.moves.includes(move)}
              set={(on) => submit(allow(move, on))}
            />
          ))}
        </fieldset>
      </details>
    </Form>
  );
}

function summaryOf({ rungs, common, all, startNote, whyNone }: Route): string {
  if (whyNone) return whyNone + listNote.value;
  const steps = counted(rungs.length - 1, "step");
  if (!all) return `${steps}.`;
  const list = ownList.value ? ` in ${ownList.value.options.name}` : "";
  const obscure = common?.length === 0 ? " No ladder of common words joins them." : "";
  return `${steps}, and no ladder${list} is shorter.${obscure} ${startNote}`.trim();
}

function Remedy({ remedy }: Pick<Route, "remedy">): VNode | null {
  if (remedy === "no-accents" && ownList.value)
    return (
      <button onClick={() => changeSettings({ letters: remedy }, true)}>
        Let accents not count
      </button>
    );
  if (remedy !== "insert-delete") return null;
  return (
    <button onClick={() => change({ moves: [...question.value.moves, remedy] })}>
      Let a step add or remove a letter
    </button>
  );
}

function Ladders({ rungs, common, all }: Route): VNode {
  const strikeButton = (word: string): VNode => (
    <button
      class="strike"
      title={`Strike out ${word}`}
      aria-label={`Strike out ${word}`}
      onClick={() => strike(word)}
    >
      ×
    </button>
  );
  const ladder = <Ladder label="The best ladder" rungs={rungs} beside={strikeButton} />;
  if (!all)
    return (
      <Card title="A ladder that fits" note="In the commonest words.">
        {ladder}
      </Card>
    );
  const legend = [...new Set(all.flags.values())]
    .filter((flag) => signs.has(flag))
    .map((flag) => ` A ${signs.get(flag)} marks an ${flag} one.`)
    .join("");
  return (
    <>
      <Card title="The best ladder" note="Shortest, in the commonest words.">
        {ladder}
      </Card>
      {common && common.length > 0 && (
        <Card
          title="In common words"
          note={`${counted(common.length - 1, "step")}, which is ${common.length - rungs.length} more.`}
        >
          <Ladder label="The ladder in common words" rungs={common} />
        </Card>
      )}
      <Card
        title={counted(all.count, "shortest ladder")}
        note={`Pick a word to strike it out.${legend}`}
      >
        <Diagram {...all} best={rungs.map(({ word }) => word)} strike={strike} />
      </Card>
    </>
  );
}

export function Solve(): VNode {
  const { avoid } = question.value;
  const { value: { route } = {}, error } = answer.value;
  return (
    <section id="solve">
      <h2 tabIndex={-1}>From one word to another, a letter at a time.</h2>
      <Question />
      {avoid.length > 0 && (
        <div id="struck" class="chips" role="group" aria-label="Words struck out">
          Struck out
          {avoid.map((word) => (
            <button
              key={word}
              onClick={() => change({ avoid: avoid.filter((other) => other !== word) })}
            >
              Restore <bdi>{word}</bdi>
            </button>
          ))}
        </div>
      )}
      <p id="solve-status" class="status" role="status">
        {route ? summaryOf(route) : error}
      </p>
      {route?.remedy && (
        <p>
          <Remedy remedy={route.remedy} />
        </p>
      )}
      <div id="solve-result" class="cards">
        {route && !route.whyNone && <Ladders {...route} />}
      </div>
    </section>
  );
}
