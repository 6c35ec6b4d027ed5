import { html } from "./dom.js";
import { veil } from "./veil.js";
import type { Rung } from "./worker/lists.js";

export function drawRung({ word, letters, changed, flag }: Rung, kind = ""): HTMLElement {
  const tiles = letters.map((letter, index) =>
    html("span", { class: changed.includes(index) ? "tile changed" : "tile" }, letter),
  );
  const change = changed.length > 0 ? `, new at ${changed.map((at) => at + 1).join(", ")}` : "";
  const label = (kind === "goal" ? "goal: " : "") + word + change;
  const row = html(
    "li",
    { class: flag ? `${kind} flagged` : kind },
    html("span", { class: "tiles", role: "img", "aria-label": label, dir: "auto" }, ...tiles),
  );
  if (flag) row.append(html("span", { class: "flag" }, flag));
  return row;
}

/** The tiles shrink until `width` of them fit. */
export function ladderOf(label: string, width: number, rows: HTMLElement[]): HTMLElement {
  const ladder = html("ol", { class: "ladder", "aria-label": label }, ...rows);
  ladder.style.setProperty("--letters", String(width));
  return ladder;
}

/** `beside` gives what stands next to a word between the ends. */
export function drawLadder(
  label: string,
  rungs: Rung[],
  beside?: (word: string) => Node,
): HTMLElement {
  const width = Math.max(...rungs.map(({ letters }) => letters.length));
  const rows = rungs.map((rung, index) => {
    const row = drawRung(rung);
    if (beside && index > 0 && index < rungs.length - 1)
      row.firstElementChild?.after(beside(rung.word));
    return rung.hidden ? veil(row) : row;
  });
  return ladderOf(label, width, rows);
}
