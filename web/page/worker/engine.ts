// The engine, and the parts of its built-in data once they are needed.
import { loadCore, missingPart, supply } from "../../dist/core.js";
import { download, instantiate } from "./wasm.js";

export const wordladder = await loadCore(instantiate);
const supplied = new Set<string>();
let needed = "";

export async function fetchPart(name: string): Promise<void> {
  const file = name === "care" ? "care.txt" : `english/${name}.txt`;
  if (!supplied.has(name)) supply({ [name]: await (await download(file)).text() });
  supplied.add(name);
}

/** For a part that the engine would do without, or would miss only after long work. */
export function need(name: "care" | "clues"): void {
  if (!supplied.has(name)) throw new Error((needed = name));
}

/** If the work finds a part missing, that is fetched and the work is done again. */
export async function withParts<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    const outcome = new Promise<Result>((resolve) => resolve(work()));
    const missing = missingPart() || needed;
    needed = "";
    if (!missing) return outcome;
    outcome.catch(() => undefined);
    await fetchPart(missing);
  }
}

// Messages name the page's own controls, and give no advice that needs one it lacks.
const controls: Record<string, string> = {
  focus: "this week’s sounds",
  taught: "the spellings taught",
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
