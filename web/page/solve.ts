import type { Move } from "wordladder";
import { damagedLink, go, rewrite } from "./address.js";
import { ask } from "./ask.js";
import { drawDiagram, signs } from "./diagram.js";
import { button, byId, card, field, fillIn, html, isDoubleTap, onSubmit } from "./dom.js";
import { listNote, ownList, listQuery } from "./list/choice.js";
import { drawLadder } from "./tiles.js";
import { counted } from "./words.js";
import type { Query, Route } from "./worker/solving.js";

const form = byId<HTMLFormElement>("solve-form");
const status = byId("solve-status");
const moveBoxes: HTMLInputElement[] = [];
let shown: Query = { from: "", to: "", moves: ["substitute"], avoid: [], between: "" };

function addressQuery({ from, to, moves, avoid, between }: Query): URLSearchParams {
  const query = new URLSearchParams({ from, to });
  if (moves.join() !== "substitute") query.set("moves", moves.join());
  if (between) query.set("rungs", between);
  for (const word of avoid) query.append("avoid", word);
  for (const [name, value] of Object.entries(listQuery())) query.set(name, value);
  return query;
}

function submit(query: Query): void {
  const [next, last] = [query, shown].map((each) => addressQuery(each).toString().toLowerCase());
  go("solve", addressQuery(query), next === last);
}

function submitForm(): void {
  const [from = "", to = "", rungs = ""] = ["from", "to", "rungs"].map((name) =>
    field(form, name).value.trim(),
  );
  const checked = moveBoxes.filter((box) => box.checked).map((box) => box.value as Move);
  const avoid = from === shown.from && to === shown.to ? shown.avoid : [];
  // Until the engine has loaded there are no boxes.
  submit({
    from,
    to,
    avoid,
    between: rungs,
    moves: moveBoxes.length > 0 ? checked : shown.moves,
  });
}

function setStruck(avoid: string[]): void {
  if (!isDoubleTap()) submit({ ...shown, avoid });
}

function showStruck(): void {
  const chips = shown.avoid.map((word) =>
    button(
      {},
      () => setStruck(shown.avoid.filter((other) => other !== word)),
      "Restore ",
      html("bdi", {}, word),
    ),
  );
  byId("struck").replaceChildren(...(chips.length > 0 ? ["Struck out", ...chips] : []));
}

function drawRoute({ rungs, common, all }: Route): HTMLElement[] {
  const strike = (word: string): void => setStruck([...shown.avoid, word]);
  const ladder = drawLadder("The best ladder", rungs, (word) => {
    const label = `Strike out ${word}`;
    return button({ class: "strike", title: label, "aria-label": label }, () => strike(word), "×");
  });
  ladder.classList.add("strikable");
  if (!all) return [card("A ladder that fits", "In the commonest words.", ladder)];

  const cards = [card("The best ladder", "Shortest, in the commonest words.", ladder)];
  if (common && common.length > 0) {
    const more = `${counted(common.length - 1, "step")}, which is ${common.length - rungs.length} more.`;
    cards.push(card("In common words", more, drawLadder("The ladder in common words", common)));
  }
  const legend = [...new Set(all.flags.values())]
    .filter((flag) => signs.has(flag))
    .map((flag) => ` A ${signs.get(flag)} marks an ${flag} one.`)
    .join("");
  const diagram = drawDiagram({ ...all, rungs }, strike);
  return [
    ...cards,
    card(counted(all.count, "shortest ladder"), `Pick a word to strike it out.${legend}`, diagram),
  ];
}

function summaryOf({ rungs, common, all, startNote }: Route): string {
  const steps = counted(rungs.length - 1, "step");
  if (!all) return `${steps}.`;
  const list = ownList() ? ` in ${ownList()?.options.name}` : "";
  const obscure = common?.length === 0 ? " No ladder of common words joins them." : "";
  return `${steps}, and no ladder${list} is shorter.${obscure} ${startNote}`.trim();
}

export async function offerMoves(): Promise<void> {
  for (const [value, instruction] of await ask("moves")) {
    const box = html("input", { type: "checkbox", name: "moves", value }) as HTMLInputElement;
    box.checked = shown.moves.includes(value);
    box.addEventListener("change", submitForm);
    moveBoxes.push(box);
    byId("moves").append(html("label", {}, box, ` ${instruction}`));
  }
}

export async function showSolve(query: URLSearchParams): Promise<void> {
  const [from, to] = query.has("from") && query.has("to") ? [] : await ask("example");
  shown = {
    from: query.get("from") ?? from ?? "",
    to: query.get("to") ?? to ?? "",
    moves: (query.get("moves") ?? "substitute").split(",").filter(Boolean) as Move[],
    avoid: query.getAll("avoid"),
    between: query.get("rungs")?.trim() ?? "",
  };
  if (ownList()) rewrite("solve", addressQuery(shown));
  fillIn(form, { from: shown.from, to: shown.to, rungs: shown.between });
  if (shown.between || query.has("moves")) byId<HTMLDetailsElement>("solve-known").open = true;
  for (const box of moveBoxes) box.checked = shown.moves.includes(box.value as Move);
  showStruck();

  let cards: HTMLElement[] = [];
  try {
    if (shown.moves.some((move) => moveBoxes.every((box) => box.value !== move)))
      throw damagedLink();
    if (shown.moves.length === 0) throw new Error("choose at least one kind of step");
    const route = await ask("route", shown);
    status.textContent = route.whyNone ? route.whyNone + listNote() : summaryOf(route);
    if (!route.whyNone) cards = drawRoute(route);
  } finally {
    byId("solve-result").replaceChildren(...cards);
  }
  // A diagram wider than its card starts at its middle, where the ends are.
  const frame = document.querySelector(".diagram");
  frame?.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0);
}

onSubmit(form, submitForm);
