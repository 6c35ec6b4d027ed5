// The spellings that a class has been taught: a stage, and any that are ticked beside it.
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { ask } from "../ask.js";
import { Menu, Tick } from "../controls.js";
import { queryFor } from "../place.js";
import { derived } from "../tasks.js";
import { capitalised, counted } from "../words.js";
import { field, fields } from "./fields.js";

const isShown = computed(() => Boolean(queryFor("make")) && fields.value.unit === "sounds");
const known = derived(async () => (isShown.value ? [...(await ask("stages"))] : undefined));

const stageName = (stage: string): string => capitalised(stage.replaceAll("-", " "));

export function Taught(): VNode {
  const stages = known.value.value ?? [];
  const upTo = (stage: string): string[] =>
    stages.slice(0, stages.findIndex(([name]) => name === stage) + 1).flatMap(([, added]) => added);
  const { value, set } = field("taught");
  const items = value.split(",").filter(Boolean);
  const ticked = items.flatMap((item) => (upTo(item).length > 0 ? upTo(item) : item));
  const lastStageIn = (spellings: string[]): string =>
    stages.findLast(([name]) => upTo(name).every((each) => spellings.includes(each)))?.[0] ?? "";
  function tick(spelling: string, isTaught: boolean): void {
    const now = isTaught ? [...ticked, spelling] : ticked.filter((each) => each !== spelling);
    const stage = lastStageIn(now);
    set([stage, ...now.filter((each) => !upTo(stage).includes(each))].filter(Boolean).join());
  }
  const isStage = value === lastStageIn(ticked);
  return (
    <>
      <Menu
        label="Taught so far"
        value={value}
        set={set}
        choices={[
          ["", "Every spelling"],
          ...stages.map(
            ([stage, added]) =>
              [stage, `${stageName(stage)}: ${added.slice(0, 3).join(", ")}…`] as const,
          ),
          ...(isStage
            ? []
            : [[value, `The ${counted(ticked.length, "spelling")} ticked`] as const]),
        ]}
      />
      <details>
        <summary>Or tick the spellings taught</summary>
        {known.value.error}
        {stages.map(([stage, added]) => (
          <fieldset class="chips spellings">
            <legend>{stageName(stage)}</legend>
            {added.map((spelling) => (
              <Tick
                label={spelling.replace(":", " in ")}
                value={ticked.includes(spelling)}
                set={(isTaught) => tick(spelling, isTaught)}
              />
            ))}
          </fieldset>
        ))}
      </details>
    </>
  );
}
