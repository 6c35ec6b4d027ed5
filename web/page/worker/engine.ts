// The engine, and its clues once they are needed.
import { loadBare, supply } from "../../dist/bare.js";

export const wordladder = await loadBare();
let hasClues = false;

export async function needClues(): Promise<void> {
  if (hasClues) return;
  const response = await fetch(new URL("clues.tsv", import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error("the clues did not download; check your connection");
  supply("clues", await response.text());
  hasClues = true;
}

// Messages name the page's own controls, and give no advice that needs one it lacks.
const controls: Record<string, string> = {
  avoid: "the words struck out",
  column: "the Column menu",
  encoding: "the Encoding menu",
  inputFormat: "the Layout menu",
  letters: "the Letters menu",
  "moves=": "another kind of step",
};

export function spellOption(option: string, value: string): string | undefined {
  return (value && controls[`${option}=`]) || controls[option];
}
