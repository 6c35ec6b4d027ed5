import type { Solution, TraceLevel } from "wordladder";
import { go, rewrite } from "./address.js";
import { ask } from "./ask.js";
import { button, byId, card, field, fillIn, html, onSubmit, setAvailable } from "./dom.js";
import { listNote, listQuery } from "./list/choice.js";
import { veil, veilText } from "./veil.js";
import { counted } from "./words.js";
import type { Race } from "./worker/solving.js";

const wordsAtFirst = 40;
const form = byId<HTMLFormElement>("learn-form");
const paste = byId<HTMLFormElement>("paste-form");
let race: (Race & { answer?: string }) | undefined;
let address: Record<string, string> = {};
let step = 0;

const levelsOf = (search: Solution): TraceLevel[] => search.trace ?? [];
const lastStep = (): number =>
  race ? Math.max(levelsOf(race.oneWay).length, levelsOf(race.twoWay).length) : 0;

const veiled = (word: string, element: HTMLElement): HTMLElement =>
  race?.hidden.has(word) ? veil(element) : element;

function drawLevel({ side, level, frontier }: TraceLevel, ladder: string[]): HTMLElement {
  const words = html("p", { tabindex: -1 });
  const list = (most: number): void => {
    const chosen = frontier.filter((word, index) => index < most || ladder.includes(word));
    words.replaceChildren(
      ...chosen.map((word) =>
        veiled(word, html("bdi", ladder.includes(word) ? { class: "on-ladder" } : {}, word)),
      ),
    );
    if (chosen.length === frontier.length) return;
    const more = button(
      { class: "quiet" },
      () => {
        list(most + 2000);
        words.focus({ preventScroll: true });
      },
      `and ${counted(frontier.length - chosen.length, "other")}`,
    );
    words.append(more);
  };
  list(wordsAtFirst);
  const end = side === "forward" ? "↓ From the start" : "↑ From the end";
  return html(
    "li",
    { class: side },
    html("h4", {}, `${end}, ${counted(level, "step")} out: ${counted(frontier.length, "word")}`),
    words,
  );
}

// The last level looked one step further, and found there a word that the other side had reached.
function meetingWord({ ladder, trace }: Solution): string | undefined {
  const { side, level = 0 } = trace?.at(-1) ?? {};
  return ladder.at(side === "backward" ? -level - 2 : level + 1);
}

function drawVerdict(search: Solution): HTMLElement[] {
  if (search.steps === null) return [html("p", { class: "verdict" }, "Nowhere left to look.")];
  const meeting = search === race?.twoWay ? meetingWord(search) : undefined;
  const words = search.ladder.map((word) =>
    veiled(word, html("li", {}, html(word === meeting ? "mark" : "bdi", {}, word))),
  );
  const where = meeting
    ? ` The two sides met at “${race?.hidden.has(meeting) ? veilText : meeting}”.`
    : "";
  return [
    html("p", { class: "verdict" }, `Found a ladder of ${counted(search.steps, "step")}.${where}`),
    html("ol", { class: "found", "aria-label": "The ladder found" }, ...words),
  ];
}

function drawSearch(title: string, note: string, search: Solution, most: number): HTMLElement {
  const levels = levelsOf(search).slice(0, step);
  const done = levels.length === levelsOf(search).length;
  const touched = levels.at(-1)?.visited ?? 0;
  const bar = html("div");
  bar.style.width = `${(100 * touched) / most}%`;
  return card(
    title,
    note,
    html("p", { class: "touched" }, html("strong", {}, touched.toLocaleString("en")), " touched"),
    html("div", { class: "bar" }, bar),
    ...(done ? drawVerdict(search) : []),
    html(
      "ol",
      { class: "levels" },
      ...levels.map((level) => drawLevel(level, done ? search.ladder : [])),
    ),
  );
}

function stepTo(wanted: number): void {
  if (!race) return;
  const { oneWay, twoWay, whyNone } = race;
  step = Math.min(Math.max(wanted, 1), lastStep());
  rewrite("learn", { ...address, ...(step > 1 && { level: String(step) }) });
  const note = race.answer ? ` The answer to give LeetCode is ${race.answer}.` : listNote();
  setAvailable("step-back", step > 1);
  for (const id of ["step-on", "step-to-end"]) setAvailable(id, step < lastStep());
  if (step === 0) {
    byId("learn-status").textContent = (whyNone || "That needs no search.") + note;
    return;
  }
  const [one, two] = [oneWay.visited ?? 0, twoWay.visited ?? 0];
  const outcome = `One way touched ${counted(one, "word")}; both ways, ${two.toLocaleString("en")}. ${whyNone}`;
  byId("learn-status").textContent =
    `Level ${step} of ${lastStep()}. ${step === lastStep() ? outcome : "Each search looks at the neighbours of its newest row."}${note}`;
  byId("learn-result").replaceChildren(
    drawSearch(
      "One way",
      "Spreads from the start until it meets the end.",
      oneWay,
      Math.max(one, two),
    ),
    drawSearch(
      "Both ways",
      "Grows the smaller side until the two meet.",
      twoWay,
      Math.max(one, two),
    ),
  );
}

export async function showLearn(query: URLSearchParams): Promise<void> {
  race = undefined;
  byId("learn-result").replaceChildren();
  const problem = query.get("problem");
  if (problem !== null) {
    address = { problem };
    fillIn(paste, address);
    race = await ask("pastedRace", problem);
  } else {
    const example = query.has("from") && query.has("to") ? [] : await ask("example");
    const [from, to] = [query.get("from") ?? example[0] ?? "", query.get("to") ?? example[1] ?? ""];
    address = { from, to, ...listQuery() };
    fillIn(form, { from, to });
    race = await ask("race", from, to);
  }
  fillIn(form, { from: race.oneWay.from, to: race.oneWay.to });
  stepTo(Math.floor(Number(query.get("level"))) || 1);
}

onSubmit(form, () => {
  const [from, to] = [field(form, "from").value.trim(), field(form, "to").value.trim()];
  go("learn", { from, to, ...listQuery() }, from === address.from && to === address.to);
});
onSubmit(paste, () => {
  const problem = field(paste, "problem").value;
  go("learn", { problem }, problem === address.problem);
});
byId("step-back").addEventListener("click", () => stepTo(step - 1));
byId("step-on").addEventListener("click", () => stepTo(step + 1));
byId("step-to-end").addEventListener("click", () => stepTo(Infinity));
