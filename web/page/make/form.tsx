import { computed } from "@preact/signals";
import type { VNode } from "preact";
import type { Style } from "wordladder";
import { ask } from "../ask.js";
import { forWords, Menu, OneOf, TextArea, TextField, Tick } from "../controls.js";
import { queryFor } from "../place.js";
import { derived } from "../tasks.js";
import { capitalised } from "../words.js";
import { make, setStyle } from "./actions.js";
import { field, fields, isEnglish } from "./fields.js";
import { current } from "./sets.js";
import { Taught } from "./sounds.js";

const sources = {
  theme: "a theme",
  pairs: "my own pairs",
  class: "class words",
  chain: "word chains",
};
const pars = { "3-4": "Easy: 3 or 4", "4-6": "Medium: 4 to 6", "6-8": "Hard: 6 to 8" };
const styles: Record<Style, string> = {
  plain: "Classic",
  clued: "Clued",
  scramble: "Scrambled clues",
  reveal: "Some letters given",
  changes: "Say what changes",
};

const wantsThemes = computed(() => Boolean(queryFor("make")) && isEnglish.value);
const themes = derived(async () => (wantsThemes.value ? ask("themeNames") : undefined));

export function RecipeForm(): VNode {
  const { source, unit } = fields.value;
  const { style, puzzles } = current.value.work;
  const isChain = source === "chain";
  const names = (themes.value.value ?? []).map((name) => [name, capitalised(name)] as const);
  const lengths = ["3", "4", "5"].map((length) => [length, length] as const);
  return (
    <form
      id="make-form"
      class="card stack"
      noValidate
      onSubmit={(event) => (event.preventDefault(), make(false))}
    >
      <OneOf label="Start from" choices={Object.entries(sources)} {...field("source")} />
      {source === "pairs" && (
        <TextArea
          label="Pairs, one on each line"
          placeholder={"head tail\ncat dog"}
          {...field("pairs")}
        />
      )}
      {source === "class" && (
        <>
          <TextArea
            label="Class words, for the ends of the ladders"
            placeholder="boat, coat, road, rain, tail, seed"
            {...field("classWords")}
          />
          <div class="chips">
            <Tick label="use only these words on every rung" {...field("onlyClassWords")} />
          </div>
        </>
      )}
      {isEnglish.value && (
        <OneOf
          label="A step changes"
          choices={[
            ["letters", "a letter"],
            ["sounds", "a sound"],
          ]}
          {...field("unit")}
        />
      )}
      {unit === "sounds" && <Taught />}
      {isChain && (
        <div class="chips">
          <Tick
            label={`a step may also add or remove a ${unit.slice(0, -1)}`}
            {...field("mayAdd")}
          />
        </div>
      )}
      <div class="row">
        {source === "theme" && isEnglish.value && (
          <Menu
            label="Theme"
            choices={[["themes", "Mixed"], ["", "None"], ...names]}
            {...field("theme")}
          />
        )}
        {isChain && unit === "sounds" && (
          <TextField
            class="wide"
            label="This week’s sounds"
            input={{ ...forWords, placeholder: "sh, ch" }}
            {...field("focus")}
          />
        )}
        {(source === "theme" || isChain) && (
          <Menu
            label={capitalised(unit)}
            choices={[["", isChain ? "3 or 4" : "3 to 5"], ...lengths]}
            {...field("length")}
          />
        )}
        {source === "theme" && (
          <Menu label="Steps" choices={Object.entries(pars)} {...field("par")} />
        )}
        {isChain && (
          <TextField
            class="narrow"
            label="Steps"
            input={{ type: "number", min: 1, max: 20 }}
            {...field("chain")}
          />
        )}
        <Menu
          label="Style"
          choices={Object.entries(styles)}
          value={style}
          set={(name) => setStyle(name as Style)}
        />
        {source !== "pairs" && (
          <TextField
            class="narrow"
            label="Puzzles"
            input={{ type: "number", min: 1, max: 100 }}
            {...field("count")}
          />
        )}
        <button class="primary">Make puzzles</button>
        {puzzles.length > 0 && (
          <button type="button" onClick={() => make(true)}>
            Add more
          </button>
        )}
      </div>
    </form>
  );
}
