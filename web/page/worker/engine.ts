// The engine, and the parts of its built-in data once they are needed.
import { loadCore, missingPart, supply } from "../../dist/core.js";
import { download, instantiate } from "./wasm.js";

export const wordladder = await loadCore(instantiate);
const supplied = new Set<string>();
const arrivals = new Map<string, Promise<void>>();
let needed = "";

export function fetchPart(name: string): Promise<void> {
  const fetchAndSupply = async (): Promise<void> => {
    const response = await download(name === "care" ? "care.txt" : `english/${name}.txt`);
    supply({ [name]: await response.text() });
    supplied.add(name);
  };
  const arrival = arrivals.get(name) ?? fetchAndSupply();
  arrivals.set(name, arrival);
  arrival.catch(() => arrivals.delete(name));
  return arrival;
}

/** For a part that the engine would do without, or would miss only after long work. */
export function need(name: "care" | "clues"): void {
  if (!supplied.has(name)) throw new Error((needed = name));
}

const giveUpSoon = (): Promise<never> =>
  new Promise((_, reject) =>
    setTimeout(reject, 3000, new Error("that needs more words, which are still downloading")),
  );

/** If the work finds a part missing, that is fetched and the work is done again. */
export async function withParts<Result>(work: () => Result, isUrgent = false): Promise<Result> {
  for (;;) {
    const outcome = new Promise<Result>((resolve) => resolve(work()));
    const missing = missingPart() || needed;
    needed = "";
    if (!missing) return outcome;
    outcome.catch(() => undefined);
    await Promise.race([fetchPart(missing), ...(isUrgent ? [giveUpSoon()] : [])]);
  }
}

// Messages name the page's own controls, and give no advice that needs one it lacks.
const controls: Record<string, string> = {
  perPage: "the number on each page",
  paper: "paper",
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
