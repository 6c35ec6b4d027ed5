import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Solution, TraceLevel } from "wordladder";
import { go } from "./address.js";
import { ask } from "./ask.js";
import { Card, Form, forWords, TextArea, TextField, Veil, veilText } from "./controls.js";
import { listNote, listQuery } from "./list/choice.js";
import { place, queryFor } from "./place.js";
import { derived } from "./tasks.js";
import { typedOver } from "./typed.js";
import { counted } from "./words.js";
import type { Race } from "./worker/solving.js";

const wordsAtFirst = 40;

// As text, so that another level does not start the search again.
const question = computed(() => {
  const query = queryFor("learn");
  return query && new URLSearchParams([...query].filter(([name]) => name !== "level")).toString();
});

const race = derived(async () => {
  if (question.value === undefined) return undefined;
  const { from, to, problem } = Object.fromEntries(new URLSearchParams(question.value));
  return problem === undefined ? ask("race", from, to) : ask("pastedRace", problem, from, to);
});

const levelsOf = (search: Solution): TraceLevel[] => search.trace ?? [];

function Level(props: {
  level: TraceLevel;
  isWaiting: boolean;
  ladder: string[];
  hidden: Set<string>;
}): VNode {
  const {
    level: { side, level, frontier },
    isWaiting,
    ladder,
    hidden,
  } = props;
  const most = useSignal(wordsAtFirst);
  const chosen = frontier.filter((word, index) => index < most.value || ladder.includes(word));
  return (
    <li class={`${side} ${isWaiting ? "waiting" : ""}`}>
      <h4>
        {side === "forward" ? "↓ From the start" : "↑ From the end"}, {counted(level, "step")} out:{" "}
        {counted(frontier.length, "word")}
        {isWaiting && ", waiting"}
      </h4>
      <p>
        {chosen.map((word) => (
          <Veil key={word} hidden={hidden.has(word)}>
            <bdi class={ladder.includes(word) ? "on-ladder" : ""}>{word}</bdi>
          </Veil>
        ))}
        {chosen.length < frontier.length && (
          <button class="quiet" onClick={() => (most.value += 2000)}>
            and {counted(frontier.length - chosen.length, "other")}
          </button>
        )}
      </p>
    </li>
  );
}

// The last level looked one step further, and found there a word that the other side had reached.
function meetingWord({ ladder, trace }: Solution): string | undefined {
  const { side, level = 0 } = trace?.at(-1) ?? {};
  return ladder.at(side === "backward" ? -level - 2 : level + 1);
}

function Verdict({ search, of }: { search: Solution; of: Race }): VNode {
  if (search.steps === null) return <p class="verdict">Nowhere left to look.</p>;
  const meeting = search === of.twoWay ? meetingWord(search) : undefined;
  return (
    <>
      <p class="verdict">
        Found a ladder of {counted(search.steps, "step")}.
        {meeting && ` The two sides met at “${of.hidden.has(meeting) ? veilText : meeting}”.`}
      </p>
      <ol class="found" aria-label="The ladder found">
        {search.ladder.map((word) => (
          <li key={word}>
            <Veil hidden={of.hidden.has(word)}>
              {word === meeting ? <mark>{word}</mark> : <bdi>{word}</bdi>}
            </Veil>
          </li>
        ))}
      </ol>
    </>
  );
}

function Search({ search, of, step }: { search: Solution; of: Race; step: number }): VNode {
  const [done, later] = [levelsOf(search).slice(0, step), levelsOf(search).slice(step)];
  // Each side's next level has been touched already, though its neighbours have not.
  const next = search === of.twoWay ? [...later, ...of.waiting] : later;
  const waiting = next.filter((level) => next.find(({ side }) => side === level.side) === level);
  const touched = done.at(-1)?.visited ?? 0;
  const unused = [...done, ...waiting].reduce(
    (left, { frontier }) => left - frontier.length,
    touched,
  );
  const most = Math.max(of.oneWay.visited ?? 0, of.twoWay.visited ?? 0);
  return (
    <>
      <p class="touched">
        <strong>{touched.toLocaleString("en")}</strong> touched
      </p>
      <div class="bar">
        <div style={`width: ${(100 * touched) / most}%`} />
      </div>
      {later.length === 0 && <Verdict search={search} of={of} />}
      <ol class="levels">
        {[...done, ...waiting].map((level) => (
          <Level
            key={`${level.side} ${level.level}`}
            level={level}
            isWaiting={waiting.includes(level)}
            ladder={later.length === 0 ? search.ladder : []}
            hidden={of.hidden}
          />
        ))}
        {unused > 0 && (
          <li class="waiting">
            <h4>Touched, but never needed: {counted(unused, "word")}</h4>
          </li>
        )}
      </ol>
    </>
  );
}

function statusOf({ oneWay, twoWay, whyNone, answer }: Race, step: number, last: number): string {
  const pasted = answer
    ? ` The answer to give LeetCode is ${answer}.`
    : " This is with the pasted list.";
  const note = place.value.query.has("problem") ? pasted : listNote.value;
  if (last === 0) return (whyNone || "That needs no search.") + note;
  const outcome = `One way touched ${counted(oneWay.visited ?? 0, "word")}; both ways, ${twoWay.visited?.toLocaleString("en")}. ${whyNone}`;
  return `Level ${step} of ${last}. ${step === last ? outcome.trim() : "Each search looks next at the neighbours of a waiting row."}${note}`;
}

function Question(): VNode {
  const asked = Object.fromEntries(place.value.query);
  const shown = race.value.value?.oneWay;
  const [from, to] = [
    typedOver("from", asked.from ?? shown?.from),
    typedOver("to", asked.to ?? shown?.to),
  ];
  const problem = typedOver("problem", asked.problem);
  const start = (): void => {
    const ends = { from: from.value.trim(), to: to.value.trim() };
    const words = asked.problem === undefined ? listQuery.value : { problem: asked.problem };
    go("learn", { ...ends, ...words }, ends.from === shown?.from && ends.to === shown.to);
  };
  return (
    <>
      <Form class="row" submit={start}>
        <TextField label="From" {...from} input={{ ...forWords, required: true }} />
        <TextField label="To" {...to} input={{ ...forWords, required: true }} />
        <button class="primary">Start</button>
      </Form>
      <details open={asked.problem !== undefined}>
        <summary>Or paste a LeetCode problem</summary>
        <Form
          class="row"
          submit={() => go("learn", { problem: problem.value }, problem.value === asked.problem)}
        >
          <TextArea
            label="Problem 126, 127 or 433, as the site shows it"
            placeholder='beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]'
            {...problem}
          />
          <button>Search its list</button>
          {asked.problem !== undefined && (
            <button type="button" onClick={() => go("learn")}>
              Leave this problem
            </button>
          )}
        </Form>
      </details>
    </>
  );
}

export function Learn(): VNode {
  const { value: shown, error } = race.value;
  const last = shown ? Math.max(levelsOf(shown.oneWay).length, levelsOf(shown.twoWay).length) : 0;
  const within = (level: number): number => Math.min(Math.max(level, 1), last);
  const step = within(Math.floor(Number(place.value.query.get("level"))) || 1);
  const stepper = (name: string, to: number, kind = ""): VNode => {
    const query = new URLSearchParams(question.value);
    if (within(to) > 1) query.set("level", String(within(to)));
    const isIdle = within(to) === step;
    return (
      <button
        class={kind}
        aria-disabled={isIdle}
        onClick={() => isIdle || go("learn", query, true)}
      >
        {name}
      </button>
    );
  };
  return (
    <section id="learn">
      <h2 tabIndex={-1}>Two ways to search, a level at a time.</h2>
      <Question />
      <div class="row controls">
        {stepper("Back", step - 1)}
        {stepper("Next level", step + 1, "primary")}
        {stepper("Finish", last)}
      </div>
      <p id="learn-status" class="status" role="status">
        {shown ? statusOf(shown, step, last) : error}
      </p>
      {shown && last > 0 && (
        <div class="cards pair" key={question.value}>
          <Card title="One way" note="Spreads from the start until it meets the end.">
            <Search search={shown.oneWay} of={shown} step={step} />
          </Card>
          <Card title="Both ways" note="Grows the smaller side until the two meet.">
            <Search search={shown.twoWay} of={shown} step={step} />
          </Card>
        </div>
      )}
    </section>
  );
}
