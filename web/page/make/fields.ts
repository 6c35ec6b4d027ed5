// The controls of Make, and the recipe that they spell.
import { computed } from "@preact/signals";
import { ask } from "../ask.js";
import { isFileName } from "../game-file.js";
import { ownList } from "../list/choice.js";
import { site } from "../site.js";
import type { Recipe } from "../worker/making.js";
import { current, setField } from "./sets.js";

const unset = {
  source: "theme",
  theme: "themes",
  length: "",
  par: "3-4",
  count: "6",
  pairs: "",
  classWords: "",
  onlyClassWords: false,
  chain: "6",
  mayAdd: false,
  unit: "",
  taught: "",
  focus: "",
  title: "",
  instructions: "",
  rules: "",
  wordBank: false,
  noName: false,
  paper: "",
  perPage: "",
};
type Values = typeof unset;

/** The themes and sounds are those of English words. */
export const isEnglish = computed(() => !ownList.value && !isFileName(site.words));

export const fields = computed((): Values => {
  const set = { ...unset, ...current.value.fields };
  const unit = set.unit || (set.source === "chain" ? "sounds" : "letters");
  return { ...set, unit: isEnglish.value ? unit : "letters" };
});

/** The value of a control, and the way to change it. */
export function field<Name extends keyof Values>(
  name: Name,
): { value: Values[Name]; set: (value: Values[Name]) => void } {
  return { value: fields.value[name], set: (value) => setField(name, value) };
}

export function wholeNumber(typed: string, most: number, what: string): number {
  const number = Number(typed);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  throw new Error(`ask for 1 to ${most} ${what}`);
}

export async function readRecipe(): Promise<Recipe> {
  const { source, unit, taught, mayAdd, ...typed } = fields.value;
  const bySound = unit === "sounds";
  const rules = bySound ? { letters: "sounds", taught: taught || undefined } : {};
  const base = { isOwn: Boolean(ownList.value), rules };
  const length = Number(typed.length);
  if (source === "pairs") return { ...base, pairs: typed.pairs };
  if (source === "class") {
    const classWords = typed.classWords.trim() ? await ask("wordsIn", typed.classWords) : [];
    if (classWords.length < 2) throw new Error("type two or more words of one length");
    return { ...base, classWords, onlyClassWords: typed.onlyClassWords, par: [2, 8] };
  }
  if (source === "chain") {
    return {
      ...base,
      rules: { ...rules, moves: mayAdd ? ["substitute", "insert-delete"] : undefined },
      chain: wholeNumber(typed.chain, 20, "steps"),
      length: length || [3, 4],
      focus: bySound
        ? typed.focus
            .split(/[\s,]+/)
            .filter(Boolean)
            .join() || undefined
        : undefined,
    };
  }
  const [least = 3, most = 6] = typed.par.split("-").map(Number);
  return {
    ...base,
    theme: isEnglish.value ? typed.theme : "",
    par: [least, most],
    length: length || [3, 5],
  };
}
