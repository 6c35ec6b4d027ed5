// The engine, and its clues and themes once they are needed.
import { loadBare, supply } from "../../dist/bare.js";

export const wordladder = await loadBare();
const supplied = new Set<string>();

export async function need(table: "clues" | "themes"): Promise<void> {
  if (supplied.has(table)) return;
  const response = await fetch(new URL(`${table}.tsv`, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error(`the ${table} did not download; check your connection`);
  supply(table, await response.text());
  supplied.add(table);
}

// Messages name the page's own controls, and give no advice that needs one it lacks.
const controls: Record<string, string> = {
  avoid: "the words struck out",
  column: "the Column menu",
  encoding: "the Encoding menu",
  inputFormat: "the Layout menu",
  letters: "the Letters menu",
  onlyLowercase: "the box that leaves out names",
  "moves=": "another kind of step",
};

export function spellOption(option: string, value: string): string | undefined {
  return (value && controls[`${option}=`]) || controls[option];
}
