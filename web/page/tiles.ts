import { html } from "./dom.js";
import type { Rung } from "./service.js";

function drawRung({ word, letters, changed, flag }: Rung): HTMLElement {
  const tiles = letters.map((letter, index) =>
    html("span", { class: changed.includes(index) ? "tile changed" : "tile" }, letter),
  );
  const change = changed.length > 0 ? `, new at ${changed.map((at) => at + 1).join(", ")}` : "";
  const row = html(
    "li",
    flag ? { class: "flagged" } : {},
    html(
      "span",
      { class: "tiles", role: "img", "aria-label": word + change, dir: "auto" },
      ...tiles,
    ),
  );
  if (flag) row.append(html("span", { class: "flag" }, flag));
  return row;
}

export function drawLadder(label: string, rungs: Rung[]): HTMLElement {
  return html("ol", { class: "ladder", "aria-label": label }, ...rungs.map(drawRung));
}
