import type { Move } from "wordladder";
import { go } from "./address.js";
import { ask } from "./ask.js";
import { drawDiagram, signs } from "./diagram.js";
import { button, byId, card, field, html, onSubmit } from "./dom.js";
import type { Route } from "./service.js";
import { drawLadder } from "./tiles.js";
import { counted } from "./words.js";

const form = byId<HTMLFormElement>("solve-form");
const status = byId("solve-status");
const moveBoxes: HTMLInputElement[] = [];
let shown = { from: "", to: "", avoid: [] as string[] };

function submit(from: string, to: string, avoid: string[]): void {
  const query = new URLSearchParams({ from, to });
  const moves = moveBoxes
    .filter((box) => box.checked)
    .map((box) => box.value)
    .join(",");
  if (moves !== "substitute" && moveBoxes.length > 0) query.set("moves", moves);
  for (const word of avoid) query.append("avoid", word);
  go("solve", query);
}

function submitForm(): void {
  const [from, to] = [field(form, "from").value, field(form, "to").value];
  submit(from, to, from === shown.from && to === shown.to ? shown.avoid : []);
}

function setStruck(avoid: string[]): void {
  status.focus({ preventScroll: true }); // The button that had the focus is about to go.
  submit(shown.from, shown.to, avoid);
}

function showStruck(): void {
  const chips = shown.avoid.map((word) =>
    button(
      { "aria-label": `Restore ${word}` },
      () => setStruck(shown.avoid.filter((other) => other !== word)),
      html("bdi", {}, word),
      "restore",
    ),
  );
  byId("struck").replaceChildren(...(chips.length > 0 ? ["Struck out", ...chips] : []));
}

function drawRoute(route: Route): HTMLElement[] {
  const strike = (word: string): void => setStruck([...shown.avoid, word]);
  const ladder = drawLadder("The best ladder", route.rungs);
  route.rungs.slice(1, -1).forEach(({ word }, index) => {
    const label = `Strike out ${word}`;
    const cross = button(
      { class: "strike", title: label, "aria-label": label },
      () => strike(word),
      "×",
    );
    ladder.children[index + 1]?.firstElementChild?.after(cross);
  });
  const legend = [...new Set(route.flags.values())]
    .filter((flag) => signs.has(flag))
    .map((flag) => ` A ${signs.get(flag)} marks an ${flag} one.`)
    .join("");
  return [
    card("The best ladder", "Shortest, in the commonest words.", ladder),
    card(
      counted(route.count, "shortest ladder"),
      `Pick a word to strike it out.${legend}`,
      drawDiagram(route, strike),
    ),
  ];
}

export async function offerMoves(): Promise<void> {
  for (const [value, instruction] of await ask("moves")) {
    const box = html("input", { type: "checkbox", name: "moves", value }) as HTMLInputElement;
    box.addEventListener("change", submitForm);
    moveBoxes.push(box);
    byId("moves").append(html("label", {}, box, ` ${instruction}`));
  }
}

export async function showSolve(query: URLSearchParams): Promise<void> {
  shown = {
    from: query.get("from") ?? "cold",
    to: query.get("to") ?? "warm",
    avoid: query.getAll("avoid"),
  };
  const moves = (query.get("moves") ?? "substitute").split(",").filter(Boolean) as Move[];
  field(form, "from").value = shown.from;
  field(form, "to").value = shown.to;
  for (const box of moveBoxes) box.checked = moves.includes(box.value as Move);
  showStruck();

  let cards: HTMLElement[] = [];
  try {
    if (moves.length === 0) throw new Error("choose at least one kind of step");
    const route = await ask("route", shown.from, shown.to, moves, shown.avoid);
    const steps = `${counted(route.rungs.length - 1, "step")}, and no ladder is shorter.`;
    status.textContent = route.whyNone || `${steps} ${route.startNote}`.trim();
    if (!route.whyNone) cards = drawRoute(route);
  } finally {
    byId("solve-result").replaceChildren(...cards);
  }
  // A diagram wider than its card starts at its middle, where the ends are.
  const frame = document.querySelector(".diagram");
  frame?.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0);
}

onSubmit(form, submitForm);
