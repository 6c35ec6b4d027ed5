import type { ComponentChildren, VNode } from "preact";
import { Veil } from "./controls.js";
import type { Rung } from "./worker/lists.js";

export function Row(props: { rung: Rung; class?: string; children?: ComponentChildren }): VNode {
  const { word, letters, changed, flag, hidden } = props.rung;
  const change = changed.length > 0 ? `, new at ${changed.map((at) => at + 1).join(", ")}` : "";
  const label = (props.class?.includes("goal") ? "goal: " : "") + word + change;
  return (
    <li class={`${props.class ?? ""} ${flag && "flagged"}`}>
      <Veil hidden={hidden}>
        <span class="tiles" role="img" aria-label={label} dir="auto">
          {letters.map((letter, at) => (
            <span
              class={`tile ${changed.includes(at) ? "changed" : ""} ${letter.length > 2 ? "long" : ""}`}
            >
              {letter}
            </span>
          ))}
        </span>
        {props.children}
        {flag && <span class="flag">{flag}</span>}
      </Veil>
    </li>
  );
}

/** The tiles shrink until the longest word fits. */
export const widthOf = (rungs: Rung[]): string =>
  `--letters: ${Math.max(...rungs.map(({ letters }) => letters.length))}`;

/** `beside` gives what stands next to a word between the ends. */
export function Ladder(props: {
  label: string;
  rungs: Rung[];
  beside?: (word: string) => VNode;
}): VNode {
  const { label, rungs, beside } = props;
  return (
    <ol class={beside ? "ladder strikable" : "ladder"} aria-label={label} style={widthOf(rungs)}>
      {rungs.map((rung, at) => (
        <Row key={rung.word} rung={rung}>
          {at > 0 && at < rungs.length - 1 && beside?.(rung.word)}
        </Row>
      ))}
    </ol>
  );
}
