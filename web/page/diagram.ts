// Draws every shortest ladder as one picture, a row for each rung.
import type { Diagram } from "wordladder";
import { html, svg } from "./dom.js";
import { veilLabel, veilText } from "./veil.js";
import { counted } from "./words.js";
import type { Route } from "./worker/solving.js";

export const signs = new Map<string | undefined, string>([
  ["uncommon", "*"],
  ["offensive", "!"],
]);

const mostSteps = 5000;
const box = { height: 44, gap: 8, rowPitch: 68, margin: 6 };

function linksOf(steps: string[][]): Map<string, string[]> {
  const links = new Map<string, string[]>();
  for (const [word = "", other = ""] of steps) links.set(word, [...(links.get(word) ?? []), other]);
  return links;
}

/** Each word's column, from the middle. Words move toward those they join, to uncross the lines. */
function arrange({ layers, steps }: Diagram): Map<string, number> {
  const columns = new Map<string, number>();
  const sweep = (rows: string[][], links: Map<string, string[]>): void => {
    const pull = (word: string): number => {
      const others = links.get(word) ?? [];
      return others.reduce((sum, other) => sum + (columns.get(other) ?? 0) / others.length, 0);
    };
    for (const row of rows) {
      const ordered = row.toSorted((a, b) => pull(a) - pull(b));
      ordered.forEach((word, index) => columns.set(word, index - (row.length - 1) / 2));
    }
  };
  const above = linksOf(steps.map((step) => step.toReversed()));
  sweep(layers, above);
  sweep(layers.toReversed(), linksOf(steps));
  sweep(layers, above);
  return columns;
}

function widestText(words: string[]): number {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `700 15px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...words.map((word) => ruler.measureText(word).width));
}

function makePressable(node: SVGElement, action: () => void): void {
  node.setAttribute("role", "button");
  node.setAttribute("tabindex", "0");
  node.addEventListener("click", action);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  });
}

export function drawDiagram(
  route: Pick<Route, "rungs"> & NonNullable<Route["all"]>,
  strike: (word: string) => void,
): HTMLElement {
  const { layers, steps } = route.diagram;
  if (steps.length > mostSteps) {
    return html(
      "p",
      {},
      `Between them they take ${counted(steps.length, "step")}: too many to draw.`,
    );
  }
  const best = new Set(route.rungs.map(({ word }) => word));
  const hidden = new Set(route.hidden);
  const spoken = (word: string): string => (hidden.has(word) ? veilLabel : word);
  const label = (word: string, text = word): string =>
    text + (signs.get(route.flags.get(word)) ?? "");
  const boxWidth = Math.max(
    box.height,
    Math.ceil(widestText(layers.flat().map((word) => label(word)))) + 20,
  );
  const pitch = boxWidth + box.gap;
  const width = pitch * Math.max(...layers.map((row) => row.length)) + 2 * box.margin;
  const height = box.rowPitch * (layers.length - 1) + box.height + 2 * box.margin;
  const columns = arrange(route.diagram);
  const x = (word: string): number => width / 2 + pitch * (columns.get(word) ?? 0);

  const below = linksOf(steps);
  const lines = svg("g", { "aria-hidden": "true" });
  const nodes = svg("g");
  layers.forEach((row, rung) => {
    const top = box.margin + rung * box.rowPitch;
    const [start, end] = [top + box.height, top + box.rowPitch];
    const bend = (start + end) / 2;
    for (const word of row.toSorted((a, b) => x(a) - x(b))) {
      const onward = below.get(word) ?? [];
      for (const next of onward) {
        const d = `M${x(word)} ${start}C${x(word)} ${bend} ${x(next)} ${bend} ${x(next)} ${end}`;
        lines.append(svg("path", { d, class: best.has(word) && best.has(next) ? "best" : "" }));
      }
      const flag = route.flags.get(word) ?? "";
      const text = svg("text", { x: x(word), y: top + box.height / 2 });
      const node = svg(
        "g",
        { class: `${best.has(word) ? "best" : ""} ${signs.has(flag) ? "uncommon" : ""}` },
        svg("rect", {
          x: x(word) - boxWidth / 2,
          y: top,
          width: boxWidth,
          height: box.height,
          rx: 8,
        }),
        text,
      );
      const isInner = rung > 0 && onward.length > 0;
      const write = (): void => {
        text.textContent = label(word, hidden.has(word) ? veilText : word);
        const action = hidden.has(word) ? "Show it" : "Strike it out";
        const said = `${spoken(word)} ${flag}, leads to ${onward.map(spoken).join(", ")}. ${action}`;
        if (isInner) node.setAttribute("aria-label", said);
      };
      write();
      if (isInner) makePressable(node, () => (hidden.delete(word) ? write() : strike(word)));
      nodes.append(node);
    }
  });
  const picture = svg(
    "svg",
    { width, height, role: "group", "aria-label": "All shortest ladders" },
    lines,
    nodes,
  );
  return html("div", { class: "diagram", tabindex: 0 }, picture);
}
