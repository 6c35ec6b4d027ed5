// Draws every shortest ladder as one picture, a row for each rung.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Diagram as Steps } from "wordladder";
import { veilLabel, veilText } from "./controls.js";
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

/**
 * Each word's column, from the middle, where the best ladder stands. The other words move toward
 * those they join, to uncross the lines.
 */
function arrange({ layers, steps }: Steps, best: string[]): Map<string, number> {
  const columns = new Map<string, number>();
  const sweep = (rows: string[][], links: Map<string, string[]>): void => {
    const pull = (word: string): number => {
      const others = links.get(word) ?? [];
      return others.reduce((sum, other) => sum + (columns.get(other) ?? 0) / others.length, 0);
    };
    for (const row of rows) {
      const others = row.filter((word) => !best.includes(word)).sort((a, b) => pull(a) - pull(b));
      const ordered = others.toSpliced(
        others.length / 2,
        0,
        ...row.filter((word) => best.includes(word)),
      );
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

type Props = NonNullable<Route["all"]> & { best: string[]; strike: (word: string) => void };

function Picture({ diagram, flags, hidden, best, strike }: Props): VNode {
  const { layers, steps } = diagram;
  const lifted = useSignal<string[]>([]);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.scrollTo((frame.current.scrollWidth - frame.current.clientWidth) / 2, 0);
  }, [diagram]);

  const isHidden = (word: string): boolean => hidden.has(word) && !lifted.value.includes(word);
  const spoken = (word: string): string => (isHidden(word) ? veilLabel : word);
  const sign = (word: string): string => signs.get(flags.get(word)) ?? "";
  const [columns, below, widest] = useMemo(
    () =>
      [
        arrange(diagram, best),
        linksOf(steps),
        widestText(layers.flat().map((word) => word + sign(word))),
      ] as const,
    [diagram],
  );
  const boxWidth = Math.max(box.height, Math.ceil(widest) + 20);
  const pitch = boxWidth + box.gap;
  const width = pitch * Math.max(...layers.map((row) => row.length)) + 2 * box.margin;
  const height = box.rowPitch * (layers.length - 1) + box.height + 2 * box.margin;
  const x = (word: string): number => width / 2 + pitch * (columns.get(word) ?? 0);
  const words = layers.flatMap((row, rung) =>
    row
      .toSorted((a, b) => x(a) - x(b))
      .map((word) => ({ word, top: box.margin + rung * box.rowPitch })),
  );

  function line(word: string, top: number, next: string): VNode {
    const [start, end] = [top + box.height, top + box.rowPitch];
    const bend = (start + end) / 2;
    const d = `M${x(word)} ${start}C${x(word)} ${bend} ${x(next)} ${bend} ${x(next)} ${end}`;
    return <path d={d} class={best.includes(word) && best.includes(next) ? "best" : ""} />;
  }

  function node(word: string, top: number): VNode {
    const onward = below.get(word) ?? [];
    const press = (): unknown =>
      isHidden(word) ? (lifted.value = [...lifted.value, word]) : strike(word);
    const action = isHidden(word) ? "Show it" : "Strike it out";
    const asButton = {
      role: "button",
      tabindex: 0,
      "aria-label": `${spoken(word)} ${flags.get(word)}, leads to ${onward.map(spoken).join(", ")}. ${action}`,
      onClick: press,
      onKeyDown: (event: KeyboardEvent) =>
        ["Enter", " "].includes(event.key) && (event.preventDefault(), press()),
    } as const;
    return (
      <g
        key={word}
        class={`${best.includes(word) ? "best" : ""} ${sign(word) && "uncommon"}`}
        {...(top > box.margin && onward.length > 0 && asButton)}
      >
        <rect x={x(word) - boxWidth / 2} y={top} width={boxWidth} height={box.height} rx={8} />
        <text x={x(word)} y={top + box.height / 2}>
          {(isHidden(word) ? veilText : word) + sign(word)}
        </text>
      </g>
    );
  }

  return (
    <div class="diagram" tabIndex={0} ref={frame}>
      <svg width={width} height={height} role="group" aria-label="All shortest ladders">
        <g aria-hidden="true">
          {words.map(({ word, top }) => below.get(word)?.map((next) => line(word, top, next)))}
        </g>
        <g>{words.map(({ word, top }) => node(word, top))}</g>
      </svg>
    </div>
  );
}

export function Diagram(props: Props): VNode {
  const { length } = props.diagram.steps;
  if (length <= mostSteps) return <Picture {...props} />;
  return <p>Between them they take {counted(length, "step")}: too many to draw.</p>;
}
