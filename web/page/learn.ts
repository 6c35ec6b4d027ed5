import type { Solution, TraceLevel } from "wordladder";
import { go } from "./address.js";
import { ask } from "./ask.js";
import { byId, card, field, html, onSubmit, setAvailable } from "./dom.js";
import type { Race } from "./service.js";
import { counted } from "./words.js";

const wordsAtFirst = 40;
const form = byId<HTMLFormElement>("learn-form");
let race: Race | undefined;
let step = 0;

const levelsOf = (search: Solution): TraceLevel[] => search.trace ?? [];
const lastStep = (): number =>
  race ? Math.max(levelsOf(race.oneWay).length, levelsOf(race.twoWay).length) : 0;

function drawLevel({ side, level, frontier }: TraceLevel, ladder: string[]): HTMLElement {
  const words = html("p");
  const list = (most: number): void => {
    const chosen = frontier.filter((word, index) => index < most || ladder.includes(word));
    words.replaceChildren(
      ...chosen.map((word) =>
        html("bdi", ladder.includes(word) ? { class: "on-ladder" } : {}, word),
      ),
    );
    if (chosen.length === frontier.length) return;
    const more = html(
      "a",
      { href: location.hash },
      `and ${counted(frontier.length - chosen.length, "other")}`,
    );
    more.addEventListener("click", (event) => {
      event.preventDefault();
      list(most + 2000);
    });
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

function drawSearch(title: string, note: string, search: Solution, most: number): HTMLElement {
  const levels = levelsOf(search).slice(0, step);
  const done = levels.length === levelsOf(search).length;
  const touched = levels.at(-1)?.visited ?? 0;
  const bar = html("div");
  bar.style.width = `${(100 * touched) / most}%`;
  const verdict =
    search.steps === null
      ? "Nowhere left to look."
      : `Found a ladder of ${counted(search.steps, "step")}.`;
  return card(
    title,
    note,
    html("p", { class: "touched" }, html("strong", {}, touched.toLocaleString("en")), " touched"),
    html("div", { class: "bar" }, bar),
    html(
      "ol",
      { class: "levels" },
      ...levels.map((level) => drawLevel(level, done ? search.ladder : [])),
    ),
    html("p", { class: "verdict" }, done ? verdict : ""),
  );
}

function stepTo(wanted: number): void {
  if (!race) return;
  const { oneWay, twoWay, whyNone } = race;
  step = Math.min(Math.max(wanted, 1), lastStep());
  setAvailable("step-back", step > 1);
  for (const id of ["step-on", "step-to-end"]) setAvailable(id, step < lastStep());
  if (step === 0) {
    byId("learn-status").textContent = whyNone || "That needs no search.";
    return;
  }
  const [one, two] = [oneWay.visited ?? 0, twoWay.visited ?? 0];
  const outcome = `One way touched ${counted(one, "word")}; both ways, ${two.toLocaleString("en")}. ${whyNone}`;
  byId("learn-status").textContent =
    `Level ${step} of ${lastStep()}. ${step === lastStep() ? outcome : "Each search looks at the neighbours of its newest row."}`;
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
  const [from, to] = [query.get("from") ?? "cold", query.get("to") ?? "warm"];
  field(form, "from").value = from;
  field(form, "to").value = to;
  race = undefined;
  byId("learn-result").replaceChildren();
  race = await ask("race", from, to);
  stepTo(1);
}

onSubmit(form, () => go("learn", { from: field(form, "from").value, to: field(form, "to").value }));
byId("step-back").addEventListener("click", () => stepTo(step - 1));
byId("step-on").addEventListener("click", () => stepTo(step + 1));
byId("step-to-end").addEventListener("click", () => stepTo(Infinity));
